import {adjacent, type Board} from '../../engine/board.js';
import {type CellSet, has, nearestMember, remove, sameMembers} from '../../engine/cell-set.js';
import {type Cell, directions, pointOf} from '../../engine/geometry.js';
import type {Space} from '../../solver/beam.js';
import {type CookieState, exitOf, innerWallsOf, step} from './game.js';

export const W = {join: 0.3, far: 0.5, goal: 1, half: 3, short: 1, share: 0.5};

/** A state, with running totals that spare the search from looking at the whole board. */
export type Prospect = {
	readonly state: CookieState;
	/** The cookie that the player is making for, or the exit. */
	readonly goal: Cell;
	/** The worth of the cookies that have gone since the search began, whoever ate them. */
	readonly cleared: number;
	/** A hash of those cookies. */
	readonly fingerprint: number;
};

export const prospectOf = (state: CookieState): Prospect => ({
	state,
	goal: goalOf(state),
	cleared: 0,
	fingerprint: 0,
});

/** The exit's own cookie is best left to the last step. */
function goalOf({board, cookies, player}: CookieState): Cell {
	const exit = exitOf(board);
	return nearestMember(remove(cookies, exit), board, player.cell) ?? exit;
}

/** Rows and columns apart, and the way round the nearer end of any inner wall in between. */
function stepsBetween(board: Board, from: Cell, to: Cell): number {
	const a = pointOf(board, from);
	const b = pointOf(board, to);
	const direct = Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
	const {columns, top, bottom} = innerWallsOf(board);
	if (!columns.some(x => (a.x - x) * (b.x - x) < 0)) return direct;
	const detour = Math.min(Math.min(a.y, b.y) - top, bottom - Math.max(a.y, b.y)) + 1;
	return direct + 2 * Math.max(0, detour);
}

function worthOf(board: Board, cookies: CellSet, cell: Cell): number {
	const exit = exitOf(board);
	if (cell === exit) return 0;
	let worth =
		1 + 2 * W.join + (W.far * stepsBetween(board, cell, exit)) / (board.width + board.height);
	for (const direction of directions) {
		const next = adjacent(board, cell, direction)!;
		if (has(cookies, next)) worth -= W.join;
	}

	return worth;
}

const mix = (hash: number, value: number) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x2c_1b_3c_6d);

export const prospects: Space<Prospect> = {
	after(before, command) {
		const {state} = step(before.state, command);
		if (state.moves === before.state.moves) return undefined;
		if (state.ending === 'eaten' || state.ending === 'starved') return undefined;

		let {goal, cleared, fingerprint} = before;
		let {cookies} = before.state;
		for (const {cell} of [state.player, ...state.ghosts]) {
			if (!has(cookies, cell)) continue;
			cleared += worthOf(state.board, cookies, cell);
			fingerprint ^= mix(mix(1, cell), 0);
			cookies = remove(cookies, cell);
		}

		if (state.score > before.state.score || !has(cookies, goal)) goal = goalOf(state);
		return {state, goal, cleared, fingerprint};
	},

	cost({state: {board, player, cookies, score, target}, goal, cleared}) {
		const steps = stepsBetween(board, player.cell, goal);
		const shortfall = Math.max(0, target - score - W.share * cookies.count);
		return (W.goal * steps) / (steps + W.half) + W.short * shortfall - cleared;
	},

	hash: ({state: {player, ghosts, score}, fingerprint}) =>
		ghosts.reduce((hash, {cell}) => mix(hash, cell), mix(mix(fingerprint, score), player.cell)) >>
		2,

	same: ({state: a}, {state: b}) =>
		a.player.cell === b.player.cell &&
		a.score === b.score &&
		a.ghosts.every(({cell}, index) => cell === b.ghosts[index]!.cell) &&
		sameMembers(a.cookies, b.cookies),
};
