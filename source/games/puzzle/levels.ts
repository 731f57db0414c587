import type {Puzzle, Setup} from '../../engine/setup.js';
import {sizeOf} from './board.js';
import {chapterTexts} from './chapters.js';
import {parsePuzzle} from './text.js';

export type Level = {
	/** From 1, counted through all the chapters. */
	readonly number: number;
	readonly puzzle: Puzzle;
	readonly par: number;
	/** What to keep in mind here, in 38 columns. Most levels have their chapter's lesson. */
	readonly tip: string;
};

export type Chapter = {
	readonly title: string;
	/** What it teaches, in 38 columns. */
	readonly lesson: string;
	readonly levels: readonly Level[];
};

/** The level of each board that has been read. */
const numbers = new WeakMap<Puzzle, number>();

/** A board is read when it is first needed, since reading them all would slow every launch. */
function lazyLevel(
	number: number,
	{name, par, tip, board}: {name: string; par: number; tip: string; board: string},
): Level {
	let parsed: ReturnType<typeof parsePuzzle> | undefined;
	return {
		number,
		par,
		tip,
		get puzzle() {
			parsed ??= parsePuzzle(name, board);
			if ('cause' in parsed) throw new Error(`Can't use level ${number}: ${parsed.cause}.`);
			numbers.set(parsed, number);
			return parsed;
		},
	};
}

let count = 0;

export const chapters: readonly Chapter[] = chapterTexts.map(chapter => ({
	...chapter,
	levels: chapter.levels.map(text => lazyLevel(++count, {tip: chapter.lesson, ...text})),
}));

export const levels: readonly Level[] = chapters.flatMap(chapter => chapter.levels);

/** The seed only tells where a puzzle came from. Play depends on the board alone. */
export const puzzleSetup = (puzzle: Puzzle, seed = 0): Setup => ({
	mode: 'puzzle',
	...sizeOf(puzzle),
	seed,
	puzzle,
});

export const levelSetup = (level: number): Setup => puzzleSetup(levels[level - 1]!.puzzle);

const boardKey = ({rows, target, landing}: Puzzle) =>
	[...rows, target, landing?.x, landing?.y].join();
let numbersByBoard: Map<string, number> | undefined;

/** The level that has this very board, whatever the setup calls it. */
export function levelOf({puzzle}: Pick<Setup, 'puzzle'>): number | undefined {
	if (!puzzle) return undefined;
	if (numbers.has(puzzle)) return numbers.get(puzzle);
	numbersByBoard ??= new Map(levels.map(level => [boardKey(level.puzzle), level.number]));
	return numbersByBoard.get(boardKey(puzzle));
}
