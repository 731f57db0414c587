import {useEffect, useLayoutEffect, useState} from 'react';
import {outcomeOf, type Session} from '../../engine/session.js';
import {contestOf, findBests} from '../../storage/bests.js';
import {useServices} from '../services.js';

export type PersonalBest = {readonly best: number; readonly isNew: boolean};

/** Keeps the game saved. Once it has a result, gives the personal best to set that against. */
export function useSaving(session: Session): PersonalBest | undefined {
	const {autosave, store} = useServices();
	const [personalBest, setPersonalBest] = useState<PersonalBest>();
	const {setup, assisted} = session;
	const result = outcomeOf(session)?.result;

	useLayoutEffect(() => autosave.update(session), [autosave, session]);

	useEffect(() => {
		if (result === undefined) return undefined;
		let isCurrent = true;
		void (async () => {
			await autosave.flush();
			const contest = contestOf({setup, assisted});
			const best = (await findBests(store)).find(each => contestOf(each) === contest);
			if (isCurrent && best) {
				setPersonalBest({best: best.result, isNew: best.file === autosave.finishedFile});
			}
		})();
		return () => {
			isCurrent = false;
			setPersonalBest(undefined);
		};
	}, [autosave, store, setup, assisted, result]);

	return personalBest;
}
