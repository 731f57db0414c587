import {useMemo, useSyncExternalStore} from 'react';
import {isFinished, type Session} from '../../engine/session.js';
import {dayOf} from '../../games/daily.js';
import {DailyResults} from '../../results/daily.js';
import {dateOf} from '../../results/dates.js';
import type {Summary} from '../../results/summary.js';
import {useServices} from '../services.js';

export type DailyEnding = {
	/** The day's result, which after practice is an earlier game. */
	readonly result: Summary;
	readonly isPractice: boolean;
	readonly streak: number;
};

/** What the end of a daily game has to tell, once the library has that game. */
export function useDailyEnding(session: Session): DailyEnding | undefined {
	const {library, autosave, now} = useServices();
	const {mode} = session.setup;
	const day = isFinished(session) ? dayOf(session.setup) : undefined;
	const finished = useSyncExternalStore(
		library.subscribe,
		() => day && library.isRead && library.list('finished'),
	);

	return useMemo(() => {
		if (!day || !finished || !finished.some(({id}) => id === autosave.id)) return undefined;
		const results = new DailyResults([...finished, ...library.list('unfinished')]);
		const result = results.of(mode, day)?.result;
		const streak = results.streak(dateOf(now()));
		return result && {result, isPractice: result.id !== autosave.id, streak};
	}, [finished, mode, day, library, autosave, now]);
}
