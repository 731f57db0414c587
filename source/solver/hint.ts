import type {Plan} from '../engine/rules.js';
import {firstStateOf, logOf, type Session} from '../engine/session.js';
import {movesOf} from './moves.js';

/** The solver's hint. Where that is exact and finds no win, it also names the move that lost. */
export function hintFor(session: Session): Plan {
	const {rules, state} = session;
	const solver = rules.solver!;
	const plan = solver.hint(state);
	if (plan.verdict !== 'impossible' || !solver.isExact) return plan;

	// A game that is lost stays lost, so the first such point can be found by halving.
	const {moves} = movesOf(rules, firstStateOf(session), logOf(session));
	let [earliest, lostAfter] = [0, moves.length];
	while (earliest < lostAfter) {
		const made = (earliest + lostAfter) >> 1;
		if (solver.hint(moves[made]!.from).verdict === 'impossible') lostAfter = made;
		else earliest = made + 1;
	}

	return {...plan, lostAfter};
}
