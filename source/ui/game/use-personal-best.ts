import {useMemo} from 'react';
import {isAssisted, outcomeOf, type Session} from '../../engine/session.js';
import {type Best, bestsOf, contestOf} from '../../results/bests.js';
import {useShelf} from '../hooks/use-shelf.js';
import {useServices} from '../services.js';

export type PersonalBest = Best & {readonly isNew: boolean};

/** The best to beat: a score from the start, and moves once they and par are known. */
export function usePersonalBest(session: Session): PersonalBest | undefined {
	const {autosave} = useServices();
	const {rules, setup, par} = session;
	const assisted = isAssisted(session);
	const result = outcomeOf(session)?.result;
	const isWanted = rules.ranking === 'points' || (result !== undefined && par !== undefined);
	const games = useShelf('finished', isWanted ? String(result) : undefined);

	return useMemo(() => {
		if (!games) return undefined;
		const stored = games.find(({file}) => file === autosave.file);
		const contest = contestOf(stored ?? {setup, assisted, par});
		const [best] = bestsOf(games.filter(game => contestOf(game) === contest));
		return best && {...best, isNew: best === stored};
	}, [games, autosave, setup, assisted, par]);
}
