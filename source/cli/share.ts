import {mostStars, starsOf} from '../engine/par.js';
import {lines} from '../engine/text.js';
import {dayOf} from '../games/daily.js';
import {rulesOf} from '../games/setup.js';
import {wordResult} from '../storage/bests.js';
import {DailyResults} from '../storage/daily-results.js';
import type {Summary} from '../storage/game-store.js';
import type {Saves} from './launch.js';

/** It gives nothing of the route away. */
function shareLine({setup, result, par, assisted}: Summary): string {
	const rules = rulesOf(setup);
	const outcome = result === undefined ? 'lost' : wordResult(rules, result);
	const stars =
		result &&
		par &&
		`, par ${par} ${'★'.repeat(starsOf(rules, result, par)).padEnd(mostStars, '☆')}`;
	return `pac-cookie daily ${dayOf(setup)}, ${rules.title}: ${outcome}${stars || ''}, ${assisted ? 'assisted' : 'unaided'}`;
}

/** A line for each daily game that was finished in this run. After practice, it is the day's result. */
export async function shareLines({store, autosave}: Saves): Promise<string> {
	const dailies = autosave.finished.filter(setup => dayOf(setup));
	if (dailies.length === 0) return '';
	const results = new DailyResults(await store.finished());
	const shared = new Set(dailies.flatMap(setup => results.of(setup.mode, dayOf(setup)!) ?? []));
	return shared.size > 0 ? lines(['', ...[...shared].map(game => shareLine(game))]) : '';
}
