import type {Puzzle} from '../engine/setup.js';
import {megabyte, readText} from '../files.js';
import {parsePuzzle} from '../games/puzzle/text.js';
import {failure, nameOf} from './read-maze.js';

/** Reads a board in the format of the levels, or throws a `Failure`. */
export function readPuzzle(path: string): Puzzle {
	const puzzle = parsePuzzle(nameOf(path), readText(path, megabyte));
	if ('cause' in puzzle) throw failure(path, puzzle, 'puzzle');
	return puzzle;
}
