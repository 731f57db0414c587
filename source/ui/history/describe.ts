import {starsOf} from '../../results/par.js';
import {wordResult} from '../../games/describe.js';
import {rulesOf} from '../../games/setup.js';
import type {Summary} from '../../results/summary.js';
import {drawStars} from '../stars.js';

/** A stored game's result, or else how far it came. */
export function describeResult({setup, isFinished, result, par, progress}: Summary): string {
	if (!isFinished) return progress;
	if (result === undefined) return 'lost';
	const rules = rulesOf(setup);
	return `${wordResult(rules, result)}${par ? ` ${drawStars(starsOf(rules, result, par))}` : ''}`;
}

/** As in `2030-01-31 14:05`. A file that was put among the games by hand may have no time. */
function localTime(time: string | undefined): string {
	if (time === undefined) return '';
	const date = new Date(time);
	const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
	return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

export const localDate = (time: string | undefined): string => localTime(time).slice(0, 10);

/** Two lines with what a list has no room for. */
export function describeDetails({saved, setup, par, assisted}: Summary): string[] {
	const facts = [`seed ${setup.seed}`, par && `par ${par}`, assisted ? 'assisted' : 'unaided'];
	return [localTime(saved) || 'no date', facts.filter(Boolean).join(' · ')];
}
