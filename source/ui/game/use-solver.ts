import {useEffect, useState} from 'react';
import {isWin} from '../../engine/hints.js';
import type {Plan} from '../../engine/rules.js';
import {logOf, type Session} from '../../engine/session.js';
import {useServices} from '../services.js';
import type {Action, Play} from './reducer.js';

/** Par as the stats panel shows it. A mode with no solver has none. */
export function usePar({rules, setup}: Session): string | undefined {
	const {askSolver} = useServices();
	const [par, setPar] = useState('…');
	useEffect(() => {
		const onPlan = (plan: Plan) => setPar(isWin(plan) ? String(plan.route.length) : 'n/a');
		return (
			rules.solver && askSolver({kind: 'solve', setup, log: ''}, onPlan, () => setPar('failed'))
		);
	}, [askSolver, setup, rules]);
	return rules.solver && par;
}

/** Asks the solver whenever the game waits for a hint, and stops it if the player moves on. */
export function useHints({session, stepsOwed}: Play, dispatch: (action: Action) => void): void {
	const {askSolver} = useServices();
	const puzzle = stepsOwed === undefined ? undefined : session;
	useEffect(() => {
		if (!puzzle) return undefined;
		const question = {kind: 'hint', setup: puzzle.setup, log: logOf(puzzle)} as const;
		return askSolver(
			question,
			plan => dispatch({plan}),
			failure => dispatch({failure}),
		);
	}, [askSolver, puzzle, dispatch]);
}
