import {Tile} from '../../engine/board.js';
import {has} from '../../engine/cell-set.js';
import type {Stats} from '../../engine/rules.js';
import {plural} from '../../engine/text.js';
import type {View} from '../../engine/view.js';
import type {MenuState} from './game.js';

/** PacMan shows his open mouth, so each symbol seems to point backwards. */
export const mouths = {left: '>', up: 'V', right: '<', down: '^'};

const gridLetters = {cookie: 'O', unvisited: '.', floor: ' '};
const mazeLetters = {...gridLetters, wall: 'H'};

export function view({board, cookies, visited, cell, facing}: MenuState): View {
	return {
		board,
		cookies,
		player: {cell, facing, name: 'You', letter: mouths[facing]},
		ghosts: [],
		letters: board.wraps ? mazeLetters : gridLetters,
		groundAt(at) {
			const tile = board.tiles[at];
			// With no ghosts to pass it, a door is a wall.
			if (tile === Tile.wall || tile === Tile.door) return 'wall';
			if (has(visited, at)) return 'floor';
			return tile === Tile.floor ? 'unvisited' : 'cookie';
		},
	};
}

/** Two decimals, with halves rounded up. `toFixed` alone would round 1.005 down. */
export const perCookie = (count: number, {eaten}: MenuState): string =>
	eaten === 0 ? 'n/a' : (Math.round((count * 100) / eaten) / 100).toFixed(2);

export function stats(state: MenuState): Stats {
	const dealt = state.eaten + state.cookies.count;
	const summary: Stats['summary'] = [
		['Moves', state.moves],
		// A panel has no room for two long numbers.
		dealt < 1000 ? ['Cookies', `${state.eaten}/${dealt}`] : ['Cookies left', state.cookies.count],
		['Per cookie', perCookie(state.moves, state)],
	];
	return {
		figures: [...summary, ['Facing', state.facing], ['Commands', state.commands]],
		summary,
		progress: dealt === 0 ? 0 : state.eaten / dealt,
	};
}

export const progress = ({moves, cookies}: MenuState): string =>
	`${plural(moves, 'move')}, ${cookies.count} to eat`;
