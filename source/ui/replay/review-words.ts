import {capital, plural} from '../../engine/text.js';
import type {Fork, Review} from '../../solver/review.js';

/** It claims no more than is known. With a solver's caveat, it fits two lines of the smallest window. */
export function wordFork({taken, better, shorterBy, cost}: Fork): string {
	if (cost === Infinity) return `After ${taken}, no win was left. ${capital(better)} could win.`;
	if (cost !== undefined)
		return `${capital(taken)} cost ${plural(cost, 'move')}. ${capital(better)} was better.`;
	return shorterBy === Infinity
		? 'The last win found leaves your route here.'
		: `A win ${plural(shorterBy, 'move')} shorter leaves your route here.`;
}

export const findings: Record<NonNullable<Review['finding']>, string> = {
	unfinished: 'Only a finished game has a review.',
	tooLarge: 'This game is too large to review.',
	perfect: 'Perfect: no win is shorter than yours.',
	noShorterWin: 'No shorter win was found.',
	noWin: 'No win was found from any point.',
};
