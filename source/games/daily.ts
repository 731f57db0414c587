import {formatSize} from '../engine/geometry.js';
import type {Setup} from '../engine/setup.js';
import {fixedBoardOf, rulesOf, unusualOptions, usualSetup} from './setup.js';

/** The seed of a day's game is its date as a number, such as 20300131. */
export const dailySeed = (localTime: string): number =>
	Number(localTime.slice(0, 10).replaceAll('-', ''));

/** `day` is a date such as `2030-01-31`. */
export const dailySetup = (mode: string, day: string): Setup => usualSetup(mode, dailySeed(day));

/** The games that Daily offers. Any mode's usual board counts, if it has a date for its seed. */
export const dailyModes = ['puzzle', 'menu', 'arcade'] as const;

/** A day has only one of the puzzles. */
export const dailyTitle = (mode: string): string =>
	mode === 'puzzle' ? 'Puzzle' : rulesOf({mode}).title;

/** The first date that has a game. */
export const firstDay = '2000-01-01';

function isDate(year: number, month: number, date: number): boolean {
	const lengths = [31, year % 4 === 0 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
	return date >= 1 && date <= (lengths[month - 1] ?? 0);
}

/** The day whose game this is, if it has a date for its seed, and its mode's usual board. */
export function dayOf(setup: Setup): string | undefined {
	const [, year, month, date] = /^(20\d\d)(\d\d)(\d\d)$/.exec(String(setup.seed)) ?? [];
	if (!year || !isDate(Number(year), Number(month), Number(date))) return undefined;
	const isUsual =
		!fixedBoardOf(setup) &&
		!setup.rules &&
		!setup.jumps &&
		(setup.puzzle !== undefined || formatSize(setup) === formatSize(rulesOf(setup).boards.usual)) &&
		unusualOptions(setup).length === 0;
	return isUsual ? `${year}-${month}-${date}` : undefined;
}
