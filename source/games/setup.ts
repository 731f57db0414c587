import {longestSide} from '../engine/board.js';
import type {Size} from '../engine/geometry.js';
import type {Maze} from '../engine/maze.js';
import type {Rules} from '../engine/rules.js';
import {begin, type Session} from '../engine/session.js';
import {
	type ModeOption,
	type OptionValue,
	type Puzzle,
	type Setup,
	valueOf,
} from '../engine/setup.js';
import {modes} from './index.js';

export const rulesOf = ({mode}: Pick<Setup, 'mode'>): Rules => modes[mode]!;

export const newGame = (setup: Setup): Session => begin(rulesOf(setup), setup);

/** The options of every mode. */
export const modeOptions = Object.values(modes).flatMap(({boards}) => boards.options);

export function takesOption({boards}: Rules, name: string): boolean {
	const hasPuzzles = boards.make !== undefined;
	const others: Partial<Record<string, boolean>> = {
		size: !hasPuzzles,
		level: hasPuzzles,
		maze: boards.takesMaze || hasPuzzles,
		jumps: boards.takesJumps,
	};
	return others[name] ?? boards.options.some(option => option.name === name);
}

/** Whether a setup still lacks its board, which `boards.make` takes a while to find. */
export const needsMaking = (setup: Setup): boolean =>
	!setup.puzzle && rulesOf(setup).boards.make !== undefined;

export const withBoard = (setup: Setup): Setup =>
	needsMaking(setup) ? rulesOf(setup).boards.make!(setup) : setup;

/** A board that no seed deals: a maze, a level or a puzzle from a file. */
export const fixedBoardOf = (setup: Setup): Maze | Puzzle | undefined =>
	setup.maze ?? (setup.grade ? undefined : setup.puzzle);

/** The values of a setup's own options, by their names. */
export const optionsOf = (setup: Setup): Array<[name: string, value: OptionValue]> =>
	rulesOf(setup).boards.options.map(option => [option.name, valueOf(option, setup)]);

export const unusualOptions = (setup: Setup): ModeOption[] =>
	rulesOf(setup).boards.options.filter(option => valueOf(option, setup) !== option.usual);

/** A mode's setup when nothing else is asked for. Stored games spell out every default. */
export function usualSetup(mode: string, seed: number): Setup {
	const {usual: size, options} = rulesOf({mode}).boards;
	return {
		mode,
		...size,
		seed,
		...Object.fromEntries(options.map(({name, usual}) => [name, usual])),
	};
}

/** A game of the same kind, by today's rules, in which the new seed decides all that it can. */
export const withNewSeed = (setup: Setup, seed: number): Setup => ({
	...setup,
	seed,
	rules: undefined,
	puzzle: undefined,
	jumps: undefined,
});

export const isDealable = ({boards: {least}}: Rules, {width, height}: Size): boolean =>
	width >= least.width && height >= least.height && Math.max(width, height) <= longestSide;

/** The game at its start, with a log ahead of it to step through. */
export const newReplay = (setup: Setup, log: string): Session => ({...newGame(setup), undone: log});
