import {type Setup, valueOf} from '../engine/setup.js';
import {modes} from '../games/index.js';
import {levelOf} from '../games/puzzle/index.js';
import {fixedBoardOf, optionsOf, rulesOf} from '../games/setup.js';
import type {Summary} from './summary.js';

export type Best = Summary & {readonly result: number};

type Entrant = Pick<Summary, 'assisted' | 'par'> & {readonly setup: Setup};

/**
 * Games compete when they have the same key: the same mode and board, assisted or not. Moves over
 * par can't be set against bare moves, so games with no par compete apart.
 */
export function contestOf({setup, assisted, par}: Entrant): string {
	const {mode, width, height, rules, maze, puzzle} = setup;
	// A file may be renamed, and new puzzles of one grade differ in size.
	const board = puzzle ? {...fixedBoardOf(setup), name: ''} : [width, height, maze?.rows];
	return JSON.stringify([mode, board, rules, optionsOf(setup), assisted, !par]);
}

const cost = ({setup, result, par}: Best) =>
	rulesOf(setup).ranking === 'moves' ? result - (par ?? 0) : -result;

const modeNames = Object.keys(modes);
const area = ({setup}: Best) => setup.width * setup.height;
const options = ({setup}: Best) =>
	rulesOf(setup).boards.options.reduce(
		(sum, option) => sum * 10 + option.values.indexOf(valueOf(option, setup)),
		0,
	);
const inListOrder = (a: Best, b: Best) =>
	modeNames.indexOf(a.setup.mode) - modeNames.indexOf(b.setup.mode) ||
	(levelOf(a.setup) ?? Infinity) - (levelOf(b.setup) ?? Infinity) ||
	area(a) - area(b) ||
	Number(!a.setup.rules) - Number(!b.setup.rules) ||
	options(a) - options(b) ||
	Number(a.assisted) - Number(b.assisted) ||
	Number(!a.par) - Number(!b.par);

/**
 * The best of each contest among finished games, which come oldest first. Since they are worked
 * out, there is no table for two games to race on.
 */
export function bestsOf(games: readonly Summary[]): Best[] {
	const bests = new Map<string, Best>();
	for (const game of games.filter(
		(each): each is Best => each.result !== undefined && !each.setup.jumps,
	)) {
		const contest = contestOf(game);
		const best = bests.get(contest);
		if (!best || cost(game) < cost(best)) bests.set(contest, game);
	}

	return [...bests.values()].sort(inListOrder);
}
