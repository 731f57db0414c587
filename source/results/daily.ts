import {dayOf} from '../games/daily.js';
import {modes} from '../games/index.js';
import type {Summary} from './summary.js';

export const addDays = (day: string, days: number): string =>
	new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

const begunOn = ({begun, saved}: Summary) => (begun ?? saved ?? '').slice(0, 10);

/** The daily games' results, worked out from the finished games, which come oldest first. */
export class DailyResults {
	readonly #results = new Map<string, Summary>();

	constructor(games: readonly Summary[]) {
		for (const game of games) {
			const day = dayOf(game.setup);
			const key = `${game.setup.mode} ${day}`;
			// The first finished try is the result. One that was made before its day is no try.
			if (day && begunOn(game) >= day && !this.#results.has(key)) this.#results.set(key, game);
		}
	}

	of(mode: string, day: string): Summary | undefined {
		return this.#results.get(`${mode} ${day}`);
	}

	/** The days in a row with a result begun on its own day. Today's may be still to come. */
	streak(today: string): number {
		const isKept = (day: string) =>
			Object.keys(modes).some(mode => {
				const result = this.of(mode, day);
				return result && begunOn(result) === day;
			});
		const last = isKept(today) ? today : addDays(today, -1);
		let days = 0;
		while (isKept(addDays(last, -days))) days++;
		return days;
	}
}
