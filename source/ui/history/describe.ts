import {dayOf} from '../../games/daily.js';
import {seedOf, wordResult} from '../../games/describe.js';
import {rulesOf} from '../../games/setup.js';
import {DailyResults} from '../../results/daily.js';
import {localTime} from '../../results/dates.js';
import {starsIn, type Summary} from '../../results/summary.js';
import {drawStars} from '../stars.js';

/** A stored game's result, or else how far it came. */
export function describeResult(game: Summary): string {
	const {setup, isFinished, result, progress} = game;
	if (!isFinished) return progress;
	if (result === undefined) return 'lost';
	const stars = starsIn(game);
	return `${wordResult(rulesOf(setup), result)}${stars ? ` ${drawStars(stars)}` : ''}`;
}

/** As in `2030-01-31 14:05`. A file that was put among the games by hand may have no time. */
export const describeTime = (time: string | undefined): string =>
	time === undefined ? '' : localTime(new Date(time)).slice(0, 16).replace('T', ' ');

/** Two lines with what a list has no room for. */
export function describeDetails({saved, setup, par, assisted}: Summary): string[] {
	const seed = seedOf(setup);
	const facts = [
		seed !== undefined && `seed ${seed}`,
		par && `par ${par}`,
		assisted ? 'assisted' : 'unaided',
	];
	return [describeTime(saved) || 'no date', facts.filter(Boolean).join(' · ')];
}

/** What Daily would lose with one of the games, in sentences that fit the smallest window. */
export function describeDeletion(
	game: Summary,
	games: readonly Summary[],
	today: string,
): string[] {
	const day = dayOf(game.setup);
	if (!day) return [];
	const before = new DailyResults(games);
	const after = new DailyResults(games.filter(each => each !== game));
	const losses = [];
	if (before.of(game.setup.mode, day)!.result === game) {
		const hasPractice = after.of(game.setup.mode, day)?.result;
		losses.push(hasPractice ? 'A practice game becomes the result.' : 'Its day loses this result.');
	}

	const fall = (name: string, from: number, to: number) =>
		to < from ? [`Your ${name} falls from ${from} to ${to}.`] : [];
	return [
		...losses,
		...fall('streak', before.streak(today), after.streak(today)),
		...fall('longest streak', before.longestStreak, after.longestStreak),
	];
}
