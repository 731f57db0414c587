import {dailyTitle, dayOf} from '../games/daily.js';
import {wordResult} from '../games/describe.js';
import {rulesOf} from '../games/setup.js';
import {starsText} from './par.js';
import {starsIn, type Summary} from './summary.js';

/** A daily result as a line to send to a friend. It gives nothing of the route away. */
export function shareText(game: Summary): string {
	const {setup, result, par, assisted} = game;
	const outcome = result === undefined ? 'lost' : wordResult(rulesOf(setup), result);
	const stars = starsIn(game);
	const facts = [
		outcome,
		stars && `par ${par} ${starsText(stars)}`,
		assisted ? 'assisted' : 'unaided',
	];
	return `pac-cookie daily ${dayOf(setup)}, ${dailyTitle(setup.mode)}: ${facts.filter(Boolean).join(', ')}`;
}
