import {has} from '../../engine/cell-set.js';
import type {Command} from '../../engine/commands.js';
import {Flood} from '../../engine/distances.js';
import type {Cell} from '../../engine/geometry.js';
import type {Plan, Solver} from '../../engine/rules.js';
import {nearestFirst} from '../../solver/nearest-first.js';
import {shortOrder} from '../../solver/short-order.js';
import {mostExactGoals, shortestOrder} from '../../solver/shortest-order.js';
import {distancesBetween, neighboursOf} from '../../solver/stops.js';
import {type MenuState, step} from './game.js';

/** A kick is one random change to a tour, after which the search improves it again. */
const solveKicks = 10_000;
const hintKicks = 400;
/** A kick costs more in a longer tour, so kicks times cookies is limited too. */
const mostKickNodes = 10_000_000;
/** A hint plans the whole game if cookies times cells is no more than this. */
const mostHintNodes = 1_200_000;
const reviewKicks = 40_000;
const mostReviewNodes = 300_000_000;
const partialMoves = 200;

function plan(state: MenuState, kicks: number, onProgress?: (progress: number) => void): Plan {
	const goals = state.cookies.count;
	// A board that was dealt no cookie has no result.
	if (goals === 0) return {verdict: state.eaten > 0 ? 'shortest' : 'impossible', route: ''};

	const flood = new Flood(state.board);
	const cells = [state.cell, ...nearestFirst(flood, state.cell, state.cookies)];
	// Some cookie is out of reach.
	if (cells.length <= goals) return {verdict: 'impossible', route: ''};

	const distance = distancesBetween(flood, cells);
	if (!distance) return {verdict: 'wins', route: walk(state, flood, cells)};

	if (goals <= mostExactGoals) {
		const best = shortestOrder(goals, distance).map(stop => cells[stop]!);
		return {verdict: 'shortest', route: walk(state, flood, best)};
	}

	const affordable = Math.min(kicks, Math.floor(mostKickNodes / goals));
	const order = shortOrder(neighboursOf(flood, cells), distance, affordable, onProgress);
	const improved = order.map(stop => cells[stop]!);
	return {verdict: 'wins', route: walk(state, flood, improved)};
}

/** Plays from cell to cell, and leaves out those whose cookie was eaten on the way to another. */
function walk(start: MenuState, flood: Flood, cells: readonly Cell[]): string {
	let state = start;
	const legs = [];
	for (const goal of cells) {
		if (!has(state.cookies, goal)) continue;
		flood.find(state.cell, cell => cell === goal);
		const leg = flood.routeTo(goal);
		for (const command of leg) state = step(state, command as Command).state;
		legs.push(leg);
	}

	return legs.join('');
}

/** Takes the nearest cookies. The route ends on one, so hints can't lead in a circle. */
function firstStretch({board, cell, cookies}: MenuState): Plan {
	const flood = new Flood(board);
	let route = '';
	let left = cookies.count;
	for (const goal of nearestFirst(flood, cell, cookies)) {
		route += flood.routeTo(goal);
		if (--left === 0) return {verdict: 'wins', route};
		if (route.length >= partialMoves) return {verdict: 'partial', route};
	}

	return {verdict: 'impossible', route: ''};
}

export const solver: Solver<MenuState> = {
	margin: 5,
	review: {
		movesIn: state => state.moves,
		canAfford: ({cookies, board}, searches) =>
			cookies.count * board.tiles.length * searches <= mostReviewNodes,
		search: (state, searches) =>
			plan(state, Math.min(hintKicks, Math.ceil(reviewKicks / searches))),
	},
	solve: (state, onProgress) => plan(state, solveKicks, onProgress),
	hint: state =>
		state.cookies.count * state.board.tiles.length <= mostHintNodes
			? plan(state, hintKicks)
			: firstStretch(state),
};
