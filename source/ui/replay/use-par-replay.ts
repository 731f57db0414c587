import {useEffect, useEffectEvent, useState} from 'react';
import {parOf} from '../../results/par.js';
import type {Plan, Theme} from '../../engine/rules.js';
import type {Setup} from '../../engine/setup.js';
import {newReplay} from '../../games/setup.js';
import {wordFailure} from '../game/message.js';
import {useNavigation} from '../navigation.js';
import {useServices} from '../services.js';

/** `watchPar` asks the solver for par's route, and opens a replay of it, or else says why not. */
export function useParReplay(setup: Setup, theme: Theme, say: (text: string) => void) {
	const {askSolver, autosave} = useServices();
	const {open} = useNavigation();
	const [isParAsked, setIsParAsked] = useState(false);

	const onAnswer = useEffectEvent((plan: Plan | Error) => {
		setIsParAsked(false);
		if (plan instanceof Error) return say(wordFailure(plan));
		const par = parOf(plan);
		if (!par) return say('This board has no par.');
		autosave.markHelped(setup);
		open({name: 'replay', title: 'Par', session: {...newReplay(setup, plan.route), par}, theme});
	});
	useEffect(() => {
		if (!isParAsked) return undefined;
		return askSolver({kind: 'solve', setup, log: ''}, onAnswer, onAnswer);
	}, [askSolver, setup, isParAsked]);

	return {isParAsked, watchPar: () => setIsParAsked(true)};
}
