import {Tile} from '../../engine/board.js';
import {has} from '../../engine/cell-set.js';
import {type Direction, pointOf} from '../../engine/geometry.js';
import type {Figure, Stats} from '../../engine/rules.js';
import {plural} from '../../engine/text.js';
import type {Mark, View} from '../../engine/view.js';
import type {Ghost} from '../characters.js';
import {type CookieState, futuresOf, isLost} from './game.js';
import {isPatrol, movesPerJump} from './ghosts.js';

const letters = {wall: 'H', cookie: '*', floor: ' ', exit: ' '};

/** The Ghost looks along its way, up and then left. Any other looks at the player. */
function gazeOf(ghost: Ghost<unknown>, {board, player}: CookieState): Direction {
	const [from, to] = [pointOf(board, ghost.cell), pointOf(board, player.cell)];
	if (isPatrol(ghost)) return from.y > 1 ? 'up' : 'left';
	if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x < from.x ? 'left' : 'right';
	return to.y < from.y ? 'up' : 'down';
}

export function view(state: CookieState): View {
	const {board, exit, cookies, player, ghosts} = state;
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
	// No ghost moves after a step onto one of them.
	const played = futures.filter(({ghosts}) => ghosts !== state.ghosts);
	const landing = state.ghosts.find(isPatrol)?.landing;
	const found: Mark[] = [];
	if (landing !== undefined)
		found.push({cell: landing, kind: 'landing', ghost: state.ghosts.findIndex(isPatrol)});

	for (const [ghost, {cell: from}] of state.ghosts.entries()) {
		const cellIn = (future: CookieState) => future.ghosts[ghost]!.cell;
		for (const cell of new Set(played.map(cellIn))) {
			const after = played.filter(each => cellIn(each) === cell).map(({player}) => player.facing);
			const kind = cell === from ? 'rest' : 'next';
			found.push(after.length < played.length ? {cell, kind, ghost, after} : {cell, kind, ghost});
		}
	}

	for (const {player} of futures.filter(isLost)) found.push({cell: player.cell, kind: 'danger'});
	return found;
}

/** The countdown to the Ghost's jump, on a board that has the Ghost. */
export const movesToJump = ({ghosts, moves}: CookieState): number | undefined =>
	ghosts.some(isPatrol) ? movesPerJump - (moves % movesPerJump) : undefined;

export function jumpFigures(state: CookieState): Figure[] {
	const moves = movesToJump(state);
	return moves === undefined ? [] : [['Next jump', moves]];
}

export function stats(state: CookieState): Stats {
	const {score, target, cookies, moves, dealt} = state;
	return {
		figures: [
			['Score', score],
			['Target', target],
			['Cookies left', cookies.count],
			...jumpFigures(state),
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
