import type {Rules} from '../../engine/rules.js';
import {capital, plural} from '../../engine/text.js';
import type {Fork, Review} from '../../solver/review.js';

/** It claims no more than is known. With a solver's caveat, it fits two lines of the smallest window. */
export function wordFork({taken, better, shorterBy, cost}: Fork): string {
	if (cost === Infinity) return `After ${taken}, no win was left. ${capital(better)} could win.`;
	if (cost !== undefined)
		return `${capital(taken)} cost ${plural(cost, 'move')}. ${capital(better)} was better.`;
	return shorterBy === Infinity
		? 'This is the last point where a win was found.'
		: `Another way from here wins ${plural(shorterBy, 'move')} sooner.`;
}

export const findings: Record<NonNullable<Review['finding']>, string> = {
	unfinished: 'Only a finished game has a review.',
	tooLarge: 'This game is too large to review.',
	perfect: 'Perfect: no win is shorter than yours.',
	noShorterWin: 'No shorter win was found.',
	noWin: 'No win was found from any point.',
};

const replayGuide = ['A replay shows a game as it was played. Watching it changes nothing.'];
const reviewGuide = [
	'A mark is a point at which the solver found a better route than yours. Each is a ! on the bar beside the board, and Enter goes to the next.',
	'At a mark, the board shows both routes from there on. A ! is the step that you took, and an arrow is the better one. Numbers give the order in which the better route eats the cookies.',
	'Press w to watch the better route. Press o to play on from where you are, as a new game that counts as assisted.',
];

export const aboutReplays = ({solver}: Rules) => ({
	title: solver ? 'Replays and reviews' : 'Replays',
	guide: solver ? [...replayGuide, ...reviewGuide] : replayGuide,
});
