import {Tile} from '../../engine/board.js';
import {has} from '../../engine/cell-set.js';
import type {Stats} from '../../engine/rules.js';
import {plural} from '../../engine/text.js';
import type {GhostPiece, View} from '../../engine/view.js';
import type {Hunter} from './hunter.js';
import type {ArcadeState} from './state.js';

const letters = {wall: 'H', door: '-', cookie: '.', power: 'O', floor: ' '};

const warningTicks = 14;

function moodOf(ghost: Hunter, power: number): GhostPiece['mood'] {
	if (ghost.isEaten) return 'eaten';
	if (!ghost.status.edible) return 'hunting';
	// Two ticks a beat keeps even the fastest level under three flashes a second.
	return power <= warningTicks && (power - 1) % 4 < 2 ? 'flashing' : 'edible';
}

function pieceOf(ghost: Hunter, power: number): GhostPiece {
	const {cell, name, letter, tint} = ghost;
	const mood = moodOf(ghost, power);
	// Plain mode has only letters, so the case says whether a ghost is dangerous.
	return {cell, name, tint, mood, letter: mood === 'hunting' ? letter : letter.toLowerCase()};
}

export function view({arena: {board}, cookies, player, ghosts, power}: ArcadeState): View {
	return {
		board,
		cookies,
		player,
		ghosts: ghosts.map(ghost => pieceOf(ghost, power)),
		letters,
		groundAt(cell) {
			const tile = board.tiles[cell];
			if (tile === Tile.wall) return 'wall';
			if (tile === Tile.door) return 'door';
			if (!has(cookies, cell)) return 'floor';
			return tile === Tile.power ? 'power' : 'cookie';
		},
	};
}

export function stats({score, lives, level, cookies, arena}: ArcadeState): Stats {
	const dealt = arena.cookies.count;
	return {
		figures: [
			['Score', score],
			['Lives', lives],
			['Level', level],
			['Cookies', cookies.count],
		],
		summary: [
			['Score', score],
			['Lives', lives],
			['Level', level],
		],
		progress: dealt === 0 ? 0 : 1 - cookies.count / dealt,
	};
}

export const progress = ({level, score}: ArcadeState): string =>
	`level ${level}, ${plural(score, 'point')}`;
