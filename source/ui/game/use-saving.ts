import {useEffect, useLayoutEffect, useState} from 'react';
import {outcomeOf, type Session} from '../../engine/session.js';
import {contestOf, findBests} from '../../storage/bests.js';
import {useHost} from '../host.js';

export type Standing = {readonly best: number; readonly isNew: boolean};

/** Keeps the game saved. Once it has a result, gives the personal best to set that against. */
export function useSaving(session: Session): Standing | undefined {
	const {autosave, library} = useHost();
	const [standing, setStanding] = useState<Standing>();
	const {setup, assisted} = session;
	const result = outcomeOf(session)?.result;

	useLayoutEffect(() => autosave.update(session), [autosave, session]);

	useEffect(() => {
		if (result === undefined) return undefined;
		let isCurrent = true;
		void (async () => {
			await autosave.flush();
			const contest = contestOf({setup, assisted});
			const best = (await findBests(library)).find(each => contestOf(each) === contest);
			if (isCurrent && best) {
				setStanding({best: best.result, isNew: best.file === autosave.finishedFile});
			}
		})();
		return () => {
			isCurrent = false;
			setStanding(undefined);
		};
	}, [autosave, library, setup, assisted, result]);

	return standing;
}
