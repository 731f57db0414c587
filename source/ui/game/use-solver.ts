import {useEffect, useEffectEvent, useState} from 'react';
import {parOf} from '../../results/par.js';
import type {Figure} from '../../engine/rules.js';
import {logOf, type Session} from '../../engine/session.js';
import {useServices} from '../services.js';
import type {Game} from './game-state.js';
import type {Action} from './reducer.js';

/** Asks for par until the session has it, and gives it as the stats show it. */
export function usePar(
	{rules, setup, par}: Session,
	dispatch: (action: Action) => void,
): Figure | undefined {
	const {askSolver} = useServices();
	const [hasFailed, setHasFailed] = useState(false);
	const isWanted = rules.solver !== undefined && par === undefined;
	useEffect(() => {
		if (!isWanted) return undefined;
		return askSolver(
			{kind: 'solve', setup, log: ''},
			plan => dispatch({type: 'parFound', par: parOf(plan)}),
			() => setHasFailed(true),
		);
	}, [askSolver, setup, isWanted, dispatch]);

	if (isWanted) return ['Par', hasFailed ? 'failed' : '…'];
	return rules.solver && ['Par', par ?? 'n/a'];
}

/** Asks the solver whenever the game waits for a hint, and stops it if the player moves on. */
export function useHints({session, stepsOwed}: Game, dispatch: (action: Action) => void): void {
	const {askSolver} = useServices();
	const awaited = stepsOwed === undefined ? undefined : session.state;
	const ask = useEffectEvent(() =>
		askSolver(
			{kind: 'hint', setup: session.setup, log: logOf(session)},
			plan => dispatch({type: 'hintFound', plan}),
			error => dispatch({type: 'hintFailed', error}),
		),
	);
	useEffect(() => (awaited === undefined ? undefined : ask()), [awaited]);
}
