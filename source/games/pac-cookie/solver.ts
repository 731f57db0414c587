import type {Plan, Solver} from '../../engine/rules.js';
import {Beam, routeOf} from '../../solver/beam.js';
import type {CookieState} from './game.js';
import {prospectOf, prospects} from './prospects.js';

export const B = {widest: 800, narrowest: 8, solve: 400_000, hint: 80_000};
const partialMoves = 200;
/** A partial route is known to survive this many moves past its end. */
const safetyMoves = 20;

type Limits = {width: number; wantedMoves: number};

/** Visiting n cells scattered over an area takes about the root of n times that area. */
const expectedMoves = ({board, cookies}: CookieState) =>
	Math.sqrt(cookies.count * board.tiles.length) + board.width + board.height;

function search(
	state: CookieState,
	{width, wantedMoves}: Limits,
	onProgress?: (progress: number) => void,
): Plan {
	const beam = new Beam(prospects, prospectOf(state), width);
	const mostMoves = 4 * expectedMoves(state);
	let cut = Infinity;
	while (beam.depth < mostMoves && beam.advance()) {
		const winner = beam.lines.find(({node}) => node.state.ending === 'escaped');
		if (winner) return {verdict: beam.exhaustive ? 'shortest' : 'wins', route: routeOf(winner)};
		if (beam.depth >= wantedMoves && beam.lines.every(({node}) => node.state.score > state.score))
			cut = Math.min(cut, beam.depth);
		if (beam.depth === cut + safetyMoves)
			return {verdict: 'partial', route: routeOf(beam.lines[0]!).slice(0, cut)};
		onProgress?.(1 - beam.lines[0]!.node.state.cookies.count / (state.cookies.count + 1));
	}

	if (beam.exhaustive && beam.depth < mostMoves) return {verdict: 'impossible', route: ''};
	return {verdict: 'unknown', route: routeOf(beam.lines[0]!)};
}

function plan(
	state: CookieState,
	nodes: number,
	least: number,
	onProgress?: (progress: number) => void,
): Plan {
	if (state.ending)
		return {verdict: state.ending === 'escaped' ? 'shortest' : 'impossible', route: ''};
	const width = Math.min(B.widest, Math.floor(nodes / expectedMoves(state)));
	const limits =
		width >= least ? {width, wantedMoves: Infinity} : {width: 12, wantedMoves: partialMoves};
	const first = search(state, limits, onProgress);
	return first.verdict === 'unknown'
		? search(state, {...limits, width: limits.width * 4}, onProgress)
		: first;
}

export const solver: Solver<CookieState> = {
	solve: (state, onProgress) => plan(state, B.solve, B.narrowest, onProgress),
	hint: state => plan(state, B.hint, 50),
};
