import {formatSize, type Size} from '../engine/geometry.js';
import {longestSide} from '../engine/board.js';
import type {Rules, Setup} from '../engine/rules.js';
import {begin, type Session} from '../engine/session.js';
import {modes} from './index.js';
import {usualSpookies} from './pac-cookie/game.js';

export const rulesOf = ({mode}: Pick<Setup, 'mode'>): Rules => modes[mode]!;

export const newGame = (setup: Setup): Session => begin(rulesOf(setup), setup);

/** A mode's setup when nothing else is asked for. Stored games spell out every default. */
export function usualSetup(mode: string, seed: number): Setup {
	const {sizes, options} = rulesOf({mode});
	return {mode, ...sizes.usual, seed, ...(options.includes('spooky') && {spooky: usualSpookies})};
}

export const isDealable = ({sizes: {least}}: Rules, {width, height}: Size): boolean =>
	width >= least.width && height >= least.height && Math.max(width, height) <= longestSide;

/** What sets a board apart from others of its mode, such as `10x10, 2 Spookies`. */
export function describeBoard(setup: Setup): string {
	const {maze, spooky = usualSpookies} = setup;
	const board = maze?.name ?? formatSize(setup);
	if (spooky === usualSpookies) return board;
	return `${board}, ${spooky === 0 ? 'no Spooky' : `${spooky} Spookies`}`;
}
