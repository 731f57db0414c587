import type {Plan, Solver} from '../../engine/rules.js';
import {Beam, commandsOf} from '../../solver/beam.js';
import type {CookieState} from './game.js';
import {hasty, rootOf, type SearchNode, thrifty} from './search-space.js';

/** Nodes to spread over the game, and the narrowest beam that is worth taking to its end. */
type Budget = {readonly nodes: number; readonly leastWidth: number};

const solveBudget: Budget = {nodes: 400_000, leastWidth: 6};
const hintBudget: Budget = {nodes: 120_000, leastWidth: 100};
const reviewNodes = 3_000_000;
const leastReviewWidth = 6;
const mostWidth = 1200;
const retryWidening = 2;
/** A search gives up when it has run this many times longer than expected. */
const mostOverrun = 3;

const partialWidth = 10;
const partialMoves = 200;
/** A partial route is known to survive this many moves past its end. */
const safetyMoves = 20;

/** Visiting cells scattered over an area takes about the root of their number times that area. */
const expectedMoves = ({board, cookies}: CookieState) =>
	Math.sqrt(cookies.count * board.tiles.length) + board.width + board.height;

/** Advances the beam until it is `done`, or else gives the plan that the search came to first. */
function advanceUntil(beam: Beam<SearchNode>, done: () => boolean): Plan | undefined {
	while (!done()) {
		if (!beam.advance()) return beam.exhaustive ? {verdict: 'impossible', route: ''} : noWin(beam);
		const winner = beam.lines.find(({node}) => node.state.ending === 'escaped');
		if (winner) return {verdict: beam.exhaustive ? 'shortest' : 'wins', route: commandsOf(winner)};
	}

	return undefined;
}

const noWin = (beam: Beam<SearchNode>): Plan => ({
	verdict: 'unknown',
	route: commandsOf(beam.lines[0]!),
});

function wholeGame(
	state: CookieState,
	beam: Beam<SearchNode>,
	onProgress?: (progress: number) => void,
): Plan {
	const expected = expectedMoves(state);
	const ending = advanceUntil(beam, () => {
		if (beam.depth % 20 === 0) onProgress?.(Math.min(1, beam.depth / expected));
		return beam.depth > mostOverrun * expected;
	});
	return ending ?? noWin(beam);
}

/** The route always holds a meal, however far away that is, so hints can't lead in a circle. */
function firstStretch(state: CookieState, beam: Beam<SearchNode>): Plan {
	const mostMoves = partialMoves + mostOverrun * (state.board.width + state.board.height);
	const isFed = () => beam.lines.every(({node}) => node.state.score > state.score);
	const early = advanceUntil(beam, () => beam.depth >= (isFed() ? partialMoves : mostMoves));
	if (early) return early;
	if (!isFed()) return noWin(beam);

	const moves = beam.depth;
	const late = advanceUntil(beam, () => beam.depth === moves + safetyMoves);
	return late ?? {verdict: 'partial', route: commandsOf(beam.lines[0]!).slice(0, moves)};
}

function plan(state: CookieState, budget: Budget, onProgress?: (progress: number) => void): Plan {
	if (state.ending === 'escaped') return {verdict: 'shortest', route: ''};

	const affordable = Math.min(mostWidth, Math.floor(budget.nodes / expectedMoves(state)));
	const isWhole = affordable >= budget.leastWidth;
	const search = isWhole ? wholeGame : firstStretch;
	const width = isWhole ? affordable : partialWidth;
	// A partial search can't see starvation coming, so it saves cookies once it needs most of them.
	const isTight = !isWhole && state.target - state.score > state.cookies.count / 2;

	const root = rootOf(state);
	const first = search(state, new Beam(isTight ? thrifty : hasty, root, width), onProgress);
	if (first.verdict !== 'unknown') return first;
	return search(state, new Beam(thrifty, root, width * retryWidening));
}

export const solver: Solver<CookieState> = {
	// Wide, because par knows where the Ghost will jump.
	margin: 25,
	review: {
		movesIn: state => state.moves,
		canAfford: (state, searches) =>
			reviewNodes / searches / expectedMoves(state) >= leastReviewWidth,
		search(state, searches) {
			const nodes = Math.max(reviewNodes / searches, (leastReviewWidth + 1) * expectedMoves(state));
			return plan(state, {nodes, leastWidth: leastReviewWidth});
		},
		caveat: 'The solver knew the jumps.',
	},
	solve: (state, onProgress) => plan(state, solveBudget, onProgress),
	hint: state => plan(state, hintBudget),
};
