import {adjacent, type Board} from '../../engine/board.js';
import {type CellSet, has, nearestMember, remove} from '../../engine/cell-set.js';
import {type Cell, directions, pointOf} from '../../engine/geometry.js';
import {type CookieState, innerWallsOf} from './game.js';
import {isPatrol} from './ghosts.js';

// These guesses only steer the search. Worths and costs are roughly in moves.

/** A game lasts about this long for each cookie, since the ghosts eat too. */
const movesPerCookie = 0.65;
const longestForesight = 2000;
const spareWorth = 0.7;
const loneWorth = 2.4;
const discountPerNeighbour = 0.7;
/** Below `loneWorth`, or the search would put off a meal because the next is far away. */
const mostTravelCost = 2;
const stepsAtHalfCost = 6;
const costPerLoss = 3;

/**
 * The cookies that are the player's to clear. The Ghost ignores the player, so those on its way are
 * known and can be left to it. The exit's is left to the last step.
 */
export function cookiesToEat(state: CookieState): CellSet {
	const {board, exit, seed, moves, player, ghosts, cookies} = state;
	const foresight = Math.min(longestForesight, movesPerCookie * cookies.count);
	let toEat = remove(cookies, exit);
	let ghost = ghosts.find(isPatrol);
	for (let move = moves + 1; ghost && move <= moves + foresight; move++) {
		ghost = ghost.at(ghost.nextCell({board, seed, move, player, ghosts}));
		toEat = remove(toEat, ghost.cell);
	}

	return toEat;
}

/** Where to make for: the nearest cookie of the player's, or else of all, or else the exit. */
export function goalOf({board, exit, cookies, player}: CookieState, toEat: CellSet): Cell {
	const goals = toEat.count > 0 ? toEat : remove(cookies, exit);
	const nearest = nearestMember(goals, board, player.cell) ?? exit;
	if (detour(board, player.cell, nearest) === 0) return nearest;

	// It only looks near, through a wall. One on this side may be nearer on foot.
	const {x} = pointOf(board, player.cell);
	const {columns} = innerWallsOf(board);
	const left = Math.max(0, ...columns.filter(column => column < x));
	const right = Math.min(board.width - 1, ...columns.filter(column => column > x));
	const inRoom = nearestMember(goals, board, player.cell, left, right) ?? nearest;
	const stepsTo = (cell: Cell) => stepsBetween(board, player.cell, cell);
	return stepsTo(inRoom) < stepsTo(nearest) ? inRoom : nearest;
}

/**
 * What it saves to be rid of a cookie. A lone one would need a trip of its own, and one far from
 * the exit a long way back.
 */
export function worthOf({board, exit}: CookieState, toEat: CellSet, cell: Cell): number {
	if (!has(toEat, cell)) return spareWorth;
	let worth = loneWorth + stepsBetween(board, cell, exit) / (board.width + board.height);
	for (const direction of directions) {
		if (has(toEat, adjacent(board, cell, direction)!)) worth -= discountPerNeighbour;
	}

	return worth;
}

export function travelCost({board, player}: CookieState, goal: Cell): number {
	const steps = stepsBetween(board, player.cell, goal);
	return (mostTravelCost * steps) / (steps + stepsAtHalfCost);
}

/** It grows with each cookie that a ghost eats, since that brings the player nearer to starving. */
export const lossCost = ({target, score, cookies}: CookieState): number =>
	costPerLoss * (target - score - cookies.count);

function stepsBetween(board: Board, from: Cell, to: Cell): number {
	const a = pointOf(board, from);
	const b = pointOf(board, to);
	return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + detour(board, from, to);
}

/** The extra steps round the nearer end of an inner wall, if one stands between two cells. */
function detour(board: Board, from: Cell, to: Cell): number {
	const a = pointOf(board, from);
	const b = pointOf(board, to);
	const {columns, top, bottom} = innerWallsOf(board);
	if (!columns.some(x => (a.x - x) * (b.x - x) < 0)) return 0;
	const rowsToEnd = Math.min(Math.min(a.y, b.y) - top, bottom - Math.max(a.y, b.y));
	return 2 * Math.max(0, rowsToEnd + 1);
}
