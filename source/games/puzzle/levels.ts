import type {Puzzle, Setup} from '../../engine/setup.js';
import {sizeOf} from './board.js';
import {chapterTexts} from './chapters.js';
import {parsePuzzle} from './text.js';

export type Level = {
	/** From 1, counted through all the chapters. */
	readonly number: number;
	readonly puzzle: Puzzle;
	readonly par: number;
};

export type Chapter = {
	readonly title: string;
	/** What it teaches, in 38 columns. */
	readonly lesson: string;
	readonly levels: readonly Level[];
};

let count = 0;

export const chapters: readonly Chapter[] = chapterTexts.map(({title, lesson, levels}) => ({
	title,
	lesson,
	levels: levels.map(({name, par, board}) => {
		const puzzle = parsePuzzle(name, board);
		if ('cause' in puzzle) throw new Error(`Can't use the level ${name}: ${puzzle.cause}.`);
		return {number: ++count, puzzle, par};
	}),
}));

export const levels: readonly Level[] = chapters.flatMap(chapter => chapter.levels);

/** The seed only tells where a puzzle came from. Play depends on the board alone. */
export const puzzleSetup = (puzzle: Puzzle, seed = 0): Setup => ({
	mode: 'puzzle',
	...sizeOf(puzzle),
	seed,
	puzzle,
});

export const levelSetup = (level: number): Setup => ({
	...puzzleSetup(levels[level - 1]!.puzzle),
	level,
});

const boardKey = ({rows, target, landing}: Puzzle) =>
	[...rows, target, landing?.x, landing?.y].join();
const numbersByBoard = new Map(levels.map(({puzzle, number}) => [boardKey(puzzle), number]));

/** The level that has this very board, whatever the setup calls it. */
export const levelOf = ({puzzle}: Pick<Setup, 'puzzle'>): number | undefined =>
	puzzle && numbersByBoard.get(boardKey(puzzle));
