import {Tile} from '../../engine/board.js';
import {has} from '../../engine/cell-set.js';
import {type Direction, pointOf} from '../../engine/geometry.js';
import type {Stats} from '../../engine/rules.js';
import {plural} from '../../engine/text.js';
import type {Mark, View} from '../../engine/view.js';
import type {Ghost} from '../characters.js';
import {type CookieState, exitOf, futuresOf, isLost} from './game.js';
import {movesPerJump} from './ghosts.js';

const letters = {wall: 'H', cookie: '*', floor: ' ', exit: ' '};

/** Spooky looks at the player, and the Ghost along its way: up, and then left. */
function gazeOf(ghost: Ghost, {board, player, ghosts}: CookieState): Direction {
	const [from, to] = [pointOf(board, ghost.cell), pointOf(board, player.cell)];
	if (ghost === ghosts[0]) return from.y > 1 ? 'up' : 'left';
	if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x < from.x ? 'left' : 'right';
	return to.y < from.y ? 'up' : 'down';
}

export function view(state: CookieState): View {
	const {board, cookies, player, ghosts} = state;
	const exit = exitOf(board);
	return {
		board,
		cookies,
		player,
		ghosts: ghosts.map(ghost => {
			const {cell, name, letter, tint} = ghost;
			return {cell, name, letter, tint, mood: 'hunting', facing: gazeOf(ghost, state)};
		}),
		exit,
		letters,
		groundAt(cell) {
			if (board.tiles[cell] === Tile.wall) return 'wall';
			if (has(cookies, cell)) return 'cookie';
			return cell === exit ? 'exit' : 'floor';
		},
	};
}

/** Tries each step for real, so that the marks can't disagree with the rules. */
export function marks(state: CookieState): Mark[] {
	const futures = futuresOf(state);
	// The Ghost ignores the player, so any future in which it moved shows where it goes.
	const ghost = futures.find(future => future.ghosts !== state.ghosts)?.ghosts[0];
	return [
		...(ghost ? [{cell: ghost.cell, kind: 'next'} as const] : []),
		...futures.filter(isLost).map(({player}) => ({cell: player.cell, kind: 'danger'}) as const),
	];
}

export function stats({score, target, cookies, moves, dealt}: CookieState): Stats {
	return {
		figures: [
			['Score', score],
			['Target', target],
			['Cookies left', cookies.count],
			['Next jump', movesPerJump - (moves % movesPerJump)],
			['Moves', moves],
		],
		summary: [
			['Moves', moves],
			['Score', score],
			['Target', target],
			['Cookies left', cookies.count],
		],
		// Reaching the target is only part of the way: the board must be cleared too.
		progress: 1 - cookies.count / dealt,
	};
}

export const progress = ({moves, cookies}: CookieState): string =>
	`${plural(moves, 'move')}, ${cookies.count} to eat`;
