import type {Plan, Solver} from '../../engine/rules.js';
import type {CookieState} from '../pac-cookie/game.js';
import {nowhere, type Position, Positions, steps, won} from './positions.js';

/** A plan, and how many routes are as short as its own. */
export type Proof = Plan & {readonly routes: number};

/** These hold the search to about 15 MB: a position is small, but one that waits holds a state. */
const mostPositions = 50_000;
const mostWaiting = 5000;

/**
 * Tries every step from every position, nearest first, so the first win is a shortest one. It gives
 * up, as `partial`, if `canGoOn` says no after a position's steps have been tried.
 */
export function shortestWin(
	positions: Positions,
	from: Position,
	canGoOn: (tried: Position, waiting: number) => boolean,
): Proof {
	// For each position reached: the one before it, and how many shortest routes lead to it.
	const previous = [...new Int32Array(positions.count).fill(nowhere)];
	const routesTo = [...new Int32Array(positions.count)];
	const movesTo = [...routesTo];
	routesTo[from] = 1;

	for (let layer = [from], moves = 1; layer.length > 0; moves++) {
		const next: Position[] = [];
		const winners: Position[] = [];
		for (const position of layer) {
			for (let way = 0; way < steps.length; way++) {
				const reached = positions.after(position, way);
				if (reached === won) winners.push(position);
				if (reached < 0) continue;
				if (!routesTo[reached]) {
					previous[reached] = position;
					routesTo[reached] = routesTo[position]!;
					movesTo[reached] = moves;
					next.push(reached);
				} else if (movesTo[reached] === moves) routesTo[reached] += routesTo[position]!;
			}

			if (!canGoOn(position, next.length)) return {verdict: 'partial', route: '', routes: 0};
		}

		if (winners.length > 0) {
			const routes = winners.reduce((sum, position) => sum + routesTo[position]!, 0);
			return {verdict: 'shortest', route: routeThrough(positions, winners[0]!, previous), routes};
		}

		layer = next;
	}

	return {verdict: 'impossible', route: '', routes: 0};
}

function routeThrough(positions: Positions, last: Position, previous: readonly Position[]): string {
	let route = '';
	for (let [from, to] = [last, won]; from !== nowhere; [from, to] = [previous[from]!, from])
		route = steps.find((_, way) => positions.after(from, way) === to) + route;
	return route;
}

function solve(state: CookieState): Plan {
	if (state.ending)
		return {verdict: state.ending === 'escaped' ? 'shortest' : 'impossible', route: ''};
	const positions = new Positions(state);
	const {verdict, route} = shortestWin(positions, 0, (tried, waiting) => {
		positions.release(tried);
		return positions.count < mostPositions && waiting < mostWaiting;
	});
	return {verdict, route};
}

export const solver: Solver<CookieState> = {
	isExact: true,
	margin: 25,
	solve,
	hint: solve,
	review: {
		movesIn: state => state.moves,
		canAfford: state => solve(state).verdict !== 'partial',
		search: solve,
	},
};
