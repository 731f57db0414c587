import type {Setup} from '../engine/setup.js';
import {describeBoard, rulesOf, usualSetup} from './setup.js';

/** The seed of a day's game is its UTC date as a number, such as 20300131. */
export const dailySeed = (isoTime: string): number =>
	Number(isoTime.slice(0, 10).replaceAll('-', ''));

/** `day` is a date such as `2030-01-31`. */
export const dailySetup = (mode: string, day: string): Setup => usualSetup(mode, dailySeed(day));

/** The day whose game this is, if it has a date for its seed, and its mode's usual board. */
export function dayOf(setup: Setup): string | undefined {
	const [, ...parts] =
		/^(20\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.exec(String(setup.seed)) ?? [];
	const isUsual = () =>
		!setup.maze && describeBoard(setup) === describeBoard(usualSetup(setup.mode, 0));
	return parts.length > 0 && isUsual() ? parts.join('-') : undefined;
}

/** A game's board, or its date if it is a daily one. */
export function describeDeal(setup: Setup): string {
	const day = dayOf(setup);
	return day ? `daily ${day}` : describeBoard(setup);
}

export const describeGame = (setup: Setup): string =>
	`${rulesOf(setup).title} ${describeDeal(setup)}`;
