import {levelOf, levels, puzzle} from '../games/puzzle/index.js';
import {starsOf} from './par.js';
import type {Summary} from './summary.js';

export type LevelResult = {
	readonly moves: number;
	readonly stars: number;
	readonly assisted: boolean;
};

/** The best win on each level that has one, by its number. An unaided win beats any assisted one. */
export function levelResults(finished: readonly Summary[]): Map<number, LevelResult> {
	const results = new Map<number, LevelResult>();
	for (const {setup, result: moves, assisted} of finished) {
		const level = levelOf(setup);
		if (level === undefined || moves === undefined) continue;
		const best = results.get(level);
		const isBetter = !best || (best.assisted === assisted ? moves < best.moves : best.assisted);
		if (isBetter)
			results.set(level, {moves, assisted, stars: starsOf(puzzle, moves, levels[level - 1]!.par)});
	}

	return results;
}
