import {starsOf, starsText} from '../results/par.js';
import {lines} from '../engine/text.js';
import {dayOf} from '../games/daily.js';
import {wordResult} from '../games/describe.js';
import {rulesOf} from '../games/setup.js';
import {DailyResults} from '../results/daily.js';
import type {Summary} from '../results/summary.js';
import type {Saves} from './opening.js';

/** It gives nothing of the route away. */
function shareLine({setup, result, par, assisted}: Summary): string {
	const rules = rulesOf(setup);
	const outcome = result === undefined ? 'lost' : wordResult(rules, result);
	const rating = result && par && `par ${par} ${starsText(starsOf(rules, result, par))}`;
	const facts = [outcome, rating, assisted ? 'assisted' : 'unaided'].filter(Boolean);
	return `pac-cookie daily ${dayOf(setup)}, ${rules.title}: ${facts.join(', ')}`;
}

/** A line for each daily game finished in this run. After practice, it is the day's result. */
export async function shareLines({library, autosave}: Saves): Promise<string> {
	const finished = library.list('finished').filter(({id}) => autosave.finished.includes(id));
	const dailies = finished.map(({setup}) => setup).filter(setup => dayOf(setup));
	if (dailies.length === 0) return '';
	await library.refresh();
	const results = new DailyResults(library.list('finished'));
	const shared = new Set(dailies.flatMap(setup => results.of(setup.mode, dayOf(setup)!) ?? []));
	return shared.size > 0 ? lines(['', ...[...shared].map(game => shareLine(game))]) : '';
}
