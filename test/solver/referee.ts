import {membersBetween} from '../../source/engine/cell-set.js';

export function play(rules, start, route) {
	let state = start;
	for (const command of route) state = rules.step(state, command).state;
	return state;
}

/** Whether a route wins, and on its very last move. */
export const winsBy = (rules, state, route) =>
	rules.outcome(play(rules, state, route))?.result === state.moves + route.length;

/** Brute force, which shares nothing with the solvers: every step from every state, by the move. */
export function fewestMoves(rules, start) {
	const seen = new Set();
	let states = [start];
	for (let moves = 1; states.length > 0; moves++) {
		const next = states.flatMap(state => [...'urdl'].map(step => play(rules, state, step)));
		if (next.some(state => rules.outcome(state)?.won)) return moves;
		states = next.filter(state => {
			const key = keyOf(rules, state);
			return !rules.outcome(state) && !seen.has(key) && seen.add(key);
		});
	}

	return Infinity;
}

function keyOf(rules, state) {
	const {board, cookies, player, ghosts} = rules.view(state);
	const left = membersBetween(cookies, 0, board.tiles.length - 1);
	// Where ghosts go next depends on the move number.
	const chase = ghosts.length > 0 ? [state.moves, state.score, ghosts.map(({cell}) => cell)] : [];
	return `${player.cell} ${left} ${chase}`;
}

/** Holds Space: plays each hint to its end and asks for the next. */
export function followHints(rules, start) {
	const plans = [];
	let state = start;
	while (!rules.outcome(state) && plans.at(-1)?.route !== '') {
		plans.push(rules.solver.hint(state));
		state = play(rules, state, plans.at(-1).route);
	}

	return {won: rules.outcome(state)?.won, plans};
}
