import {modes} from '../games/index.js';
import {rulesOf} from '../games/setup.js';
import {DailyResults} from './daily.js';
import {levelResults} from './levels.js';
import {starsIn, type Summary} from './summary.js';

/** One result in a trend: its moves over par, or its points. */
export type Score = {readonly value: number; readonly stars?: number; readonly assisted: boolean};

export type ModeStatistics = {
	readonly mode: string;
	/** Every stored game, finished or not. */
	readonly played: number;
	/** A game for points ends with a score, and is never counted as won. */
	readonly won: number | undefined;
	/** Oldest first. A win with no par has none. */
	readonly scores: readonly Score[];
};

function modeStatisticsOf(games: readonly Summary[], mode: string): ModeStatistics {
	const isForPoints = rulesOf({mode}).ranking === 'points';
	const played = games.filter(({setup}) => setup.mode === mode);
	const ranked = played.filter(({isFinished, result}) => isFinished && result !== undefined);
	return {
		mode,
		played: played.length,
		won: isForPoints ? undefined : ranked.length,
		scores: ranked
			.filter(({par}) => isForPoints || par)
			.map(game => ({
				value: game.result! - (game.par ?? 0),
				stars: starsIn(game),
				assisted: game.assisted,
			})),
	};
}

export const averageOf = (scores: readonly Score[]): number =>
	scores.reduce((sum, {value}) => sum + value, 0) / scores.length;

const longestStretch = 10;

/** The average of the latest few scores, and of as many before them. It needs two scores. */
export function trendOf(scores: readonly Score[]) {
	const count = Math.min(longestStretch, Math.floor(scores.length / 2));
	if (count === 0) return undefined;
	return {
		count,
		latest: averageOf(scores.slice(-count)),
		before: averageOf(scores.slice(-2 * count, -count)),
	};
}

export type Statistics = {
	readonly byMode: readonly ModeStatistics[];
	readonly streak: number;
	readonly longestStreak: number;
	/** How many different puzzles were solved, and how many of those are levels. */
	readonly puzzles: number;
	readonly levels: number;
};

/** Among the games, the finished ones come oldest first. */
export function statisticsOf(games: readonly Summary[], today: string): Statistics {
	const daily = new DailyResults(games);
	const solved = games.filter(({setup, isFinished}) => setup.puzzle && isFinished);
	return {
		byMode: Object.keys(modes).map(mode => modeStatisticsOf(games, mode)),
		streak: daily.streak(today),
		longestStreak: daily.longestStreak,
		puzzles: new Set(solved.map(({setup}) => setup.puzzle!.rows.join())).size,
		levels: levelResults(solved).size,
	};
}
