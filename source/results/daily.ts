import {dayOf} from '../games/daily.js';
import {addDays, dateOf, daysBetween, localTime} from './dates.js';
import type {Summary} from './summary.js';

/** What became of one mode's game on one day. */
export type DailyGame = {
	/** The first finished try. Later ones are practice. */
	result?: Summary;
	/** The try that was played last. Any unfinished one before it was given up. */
	latest: Summary;
	/** Whether any try was begun by the end of that day. */
	isInTime: boolean;
};

type Streak = {first: string; last: string; length: number};

/** Earlier versions went by the day in UTC, and wrote their times so. */
const isByUtc = ({begun}: Summary) => begun?.endsWith('Z') ?? true;

/** The daily games' results and streaks, worked out from the stored games. */
export class DailyResults {
	readonly #days = new Map<string, Map<string, DailyGame>>();
	readonly #streaks: Streak[] = [];

	/** Among the games, the finished ones come oldest first. */
	constructor(games: readonly Summary[]) {
		for (const game of games) {
			const day = dayOf(game.setup);
			if (!day) continue;
			const modes = this.#days.get(day) ?? new Map<string, DailyGame>();
			const daily = modes.get(game.setup.mode) ?? {latest: game, isInTime: false};
			this.#days.set(day, modes.set(game.setup.mode, daily));

			if (game.isFinished) daily.result ??= game;
			if (game.order >= daily.latest.order) daily.latest = game;
			// Version 1.0.0 didn't store the beginning, so its games get the benefit of the doubt.
			daily.isInTime ||= game.begun === undefined || dateOf(game.begun) <= day;
		}

		this.#findStreaks();
	}

	of(mode: string, day: string): DailyGame | undefined {
		return this.#days.get(day)?.get(mode);
	}

	on(day: string): DailyGame[] {
		return [...(this.#days.get(day)?.values() ?? [])];
	}

	/** Whether a day counts towards a streak. */
	counts(day: string): boolean {
		return this.on(day).some(({result, isInTime}) => result && isInTime);
	}

	/** Today's game may be still to come, and tomorrow's may have been played further east. */
	streak(today: string): number {
		const [yesterday, tomorrow] = [addDays(today, -1), addDays(today, 1)];
		return (
			this.#streaks.find(({first, last}) => last >= yesterday && first <= tomorrow)?.length ?? 0
		);
	}

	get longestStreak(): number {
		return this.#streaks.reduce((most, {length}) => Math.max(most, length), 0);
	}

	#findStreaks(): void {
		const days = [...this.#days.keys()].filter(day => this.counts(day)).sort();
		const lastByUtc = days.findLast(day =>
			this.on(day).some(({result}) => result && isByUtc(result)),
		);
		let streak: Streak | undefined;
		for (const day of days) {
			if (!streak || daysBetween(streak.last, day) > 1)
				this.#streaks.push((streak = {first: day, last: day, length: 0}));
			streak.length++;
			// East of Greenwich, a day in UTC runs into the next date. The change to the player's own
			// date can skip that one, so it breaks no streak.
			streak.last = day === lastByUtc ? dateOf(localTime(new Date(`${day}T23:59Z`))) : day;
		}
	}
}
