import {useMemo, useState} from 'react';
import type {Figure} from '../../engine/rules.js';
import {logOf, type Session} from '../../engine/session.js';
import {parOf} from '../../results/par.js';
import {useSolver} from '../services.js';
import type {Action, Game} from './reducer.js';

/** Asks for par until the session has it, and gives it as the stats show it. */
export function usePar(
	{rules, setup, par}: Session,
	dispatch: (action: Action) => void,
): Figure | undefined {
	const [hasFailed, setHasFailed] = useState(false);
	const isWanted = rules.solver !== undefined && par === undefined;
	useSolver(
		useMemo(
			() => (isWanted ? ({kind: 'solve', setup, log: ''} as const) : undefined),
			[isWanted, setup],
		),
		plan => dispatch({type: 'parFound', par: parOf(plan)}),
		() => setHasFailed(true),
	);

	if (isWanted) return ['Par', hasFailed ? 'failed' : '…'];
	return rules.solver && ['Par', par ?? 'n/a'];
}

/** Asks the solver whenever the game waits for a hint, and stops it if the player moves on. */
export function useHints({session, isHintAwaited}: Game, dispatch: (action: Action) => void): void {
	const {setup} = session;
	const log = isHintAwaited ? logOf(session) : undefined;
	useSolver(
		useMemo(
			() => (log === undefined ? undefined : ({kind: 'hint', setup, log} as const)),
			[setup, log],
		),
		plan => dispatch({type: 'hintFound', plan}),
		text => dispatch({type: 'hintFailed', text}),
	);
}
