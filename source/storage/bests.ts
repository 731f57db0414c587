import {setImmediate} from 'node:timers/promises';
import {plural} from '../engine/text.js';
import type {Rules} from '../engine/rules.js';
import type {Setup} from '../engine/setup.js';
import {modes} from '../games/index.js';
import {optionsOf, rulesOf} from '../games/setup.js';
import type {GameStore} from './game-store.js';

export type Best = {
	readonly file: string;
	readonly setup: Setup;
	readonly assisted: boolean;
	readonly result: number;
};

/** Games compete when they have the same key: the same mode and board, assisted or not. */
export function contestOf({setup, assisted}: Pick<Best, 'setup' | 'assisted'>): string {
	const {mode, width, height, maze} = setup;
	return JSON.stringify([mode, width, height, optionsOf(setup), maze?.rows, assisted]);
}

export const wordResult = ({ranking}: Rules, result: number): string =>
	plural(result, ranking === 'moves' ? 'move' : 'point');

const cost = ({setup, result}: Best) => (rulesOf(setup).ranking === 'moves' ? result : -result);

const modeNames = Object.keys(modes);
const area = ({setup}: Best) => setup.width * setup.height;
const inListOrder = (a: Best, b: Best) =>
	modeNames.indexOf(a.setup.mode) - modeNames.indexOf(b.setup.mode) ||
	area(a) - area(b) ||
	String(optionsOf(a.setup)).localeCompare(String(optionsOf(b.setup))) ||
	Number(a.assisted) - Number(b.assisted);

/** Bests are worked out from the finished games, so there is no table for two games to race on. */
export async function findBests(store: GameStore): Promise<Best[]> {
	const bests = new Map<string, Best>();
	let restAt = performance.now();
	for (const {file, record} of store.games('finished')) {
		// Keys get their turn while a long shelf is read.
		if (performance.now() > restAt) restAt = (await setImmediate(performance.now())) + 3;

		const {setup, assisted, result} = record;
		if (result === undefined) continue;
		const game = {file, setup, assisted, result};
		const contest = contestOf(game);
		const best = bests.get(contest);
		// The newest come first, and a tie goes to the older game.
		if (!best || cost(game) <= cost(best)) bests.set(contest, game);
	}

	return [...bests.values()].sort(inListOrder);
}
