import {lines} from '../engine/text.js';
import {dayOf} from '../games/daily.js';
import {DailyResults} from '../results/daily.js';
import {shareText} from '../results/share.js';
import type {Saves} from './opening.js';

/** A line for each daily game finished in this run. After practice, it is the day's result. */
export async function shareLines({library, autosave}: Saves): Promise<string> {
	const finished = library.list('finished').filter(({id}) => autosave.finished.includes(id));
	const dailies = finished.map(({setup}) => setup).filter(setup => dayOf(setup));
	if (dailies.length === 0) return '';
	await library.refresh();
	const results = new DailyResults(library.list('finished'));
	const shared = new Set(
		dailies.flatMap(setup => results.of(setup.mode, dayOf(setup)!)?.result ?? []),
	);
	return shared.size > 0 ? lines(['', ...[...shared].map(game => shareText(game))]) : '';
}
