import {useEffect, useState} from 'react';
import {isWin} from '../../engine/hints.js';
import {logOf, type Session} from '../../engine/session.js';
import {useHost} from '../host.js';
import type {Action, Play} from './play.js';

/** Par as the stats panel shows it. A mode with no solver has none. */
export function usePar({rules, setup}: Session): string | undefined {
	const {think} = useHost();
	const [par, setPar] = useState('…');
	const hasSolver = rules.solver !== undefined;
	useEffect(() => {
		if (!hasSolver) return undefined;
		return think({kind: 'solve', setup, log: ''}, plan => {
			setPar(isWin(plan) ? String(plan.route.length) : 'n/a');
		});
	}, [think, setup, hasSolver]);
	return hasSolver ? par : undefined;
}

/** Asks the solver whenever the game waits for a hint, and stops it if the player moves on. */
export function useHints({session, stepsOwed}: Play, dispatch: (action: Action) => void): void {
	const {think} = useHost();
	const puzzle = stepsOwed === undefined ? undefined : session;
	useEffect(() => {
		if (!puzzle) return undefined;
		return think({kind: 'hint', setup: puzzle.setup, log: logOf(puzzle)}, plan => dispatch({plan}));
	}, [think, puzzle, dispatch]);
}
