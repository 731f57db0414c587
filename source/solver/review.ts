import type {Direction} from '../engine/geometry.js';
import {isWin} from '../engine/hints.js';
import type {Plan, Rules} from '../engine/rules.js';
import {firstWayOf, KnownRoutes, movesOf} from './known-routes.js';

/** A point at which a better route leaves the player's. */
export type Fork = {
	/** Its place in the log. */
	readonly position: number;
	readonly taken: Direction;
	readonly better: Direction;
	/** The better route, from here to its win. */
	readonly route: string;
	/** How many moves shorter that win is than the player's. In a lost game, infinite. */
	readonly shorterBy: number;
	/** What this one move cost, only where that is proved. It is infinite if no win was left. */
	readonly cost?: number;
};

export type Review = {
	/** From 0 to 1. The forks come only at the end. */
	readonly progress: number;
	readonly forks: readonly Fork[];
	/** Why there is no fork. */
	readonly finding?: 'unfinished' | 'tooLarge' | 'perfect' | 'noShorterWin' | 'noWin';
};

const mostMoves = 5000;
/** On a board that affords this many searches, theirs can be set against par's own. */
const searchesBesidePar = 2000;

/** Finds where better routes leave a finished game. It tells its progress after each search. */
export function* review(rules: Rules, start: unknown, log: string): Generator<Review> {
	const solver = rules.solver!;
	const done = (finding: Review['finding'], forks: Fork[] = []) => ({progress: 1, forks, finding});
	const {moves, end} = movesOf(rules, start, log.slice(0, mostMoves * 4));
	const count = moves.length;
	const outcome = rules.outcome(end);
	if (!outcome && log.length <= mostMoves * 4) return yield done('unfinished');
	if (!outcome || count > mostMoves || !solver.review.canAfford(start, count))
		return yield done('tooLarge');

	// Both are indexed by the number of moves made.
	const routes = new KnownRoutes(rules, moves);
	const verdicts = new Map<number, Plan['verdict']>([
		[count, outcome.won ? 'shortest' : 'impossible'],
	]);

	function searchAt(made: number, progress: number): Review {
		const {from} = moves[made]!;
		const isPar = made === 0 && solver.review.canAfford(from, searchesBesidePar);
		const plan = isPar ? solver.solve(from) : solver.review.search(from, count);
		verdicts.set(made, plan.verdict);
		if (isWin(plan)) routes.offer(made, plan.route);
		return {progress, forks: []};
	}

	function forkAt(made: number, cost: number | undefined): Fork {
		const {position, way} = moves[made]!;
		const route = routes.from(made)!;
		const shorterBy = outcome!.won ? count - routes.total(made) : Infinity;
		return {position, taken: way, better: firstWayOf(route), route, shorterBy, cost};
	}

	// In a lost game, only the last point that has a win matters.
	if (!outcome.won) {
		for (let made = count - 1; made >= 0 && !routes.from(0); made--)
			yield searchAt(made, 1 - (made + 1) / (count + 1));
		const last = moves.findLastIndex((_, made) => routes.from(made));
		if (last === -1) return yield done('noWin');
		return yield done(undefined, [
			forkAt(last, verdicts.get(last + 1) === 'impossible' ? Infinity : undefined),
		]);
	}

	routes.offer(count, '');
	yield searchAt(0, 0);
	// A move that keeps to a known route loses nothing, and needs no search.
	const riseAt = (made: number) => routes.total(made + 1) - routes.total(made);
	const nextDoubt = () => moves.findIndex((_, made) => riseAt(made) > 0 && !verdicts.has(made + 1));
	for (let made = nextDoubt(); made !== -1; made = nextDoubt())
		yield searchAt(made + 1, made / count);

	// The totals never fall, so one that is proved at some point stays proved while it lasts.
	const isProved = (made: number) =>
		[...verdicts].some(
			([at, verdict]) =>
				verdict === 'shortest' && at <= made && routes.total(at) === routes.total(made),
		);
	const forks = moves.flatMap((_, made) =>
		riseAt(made) > 0
			? forkAt(made, isProved(made) && isProved(made + 1) ? riseAt(made) : undefined)
			: [],
	);
	yield forks.length > 0 ? done(undefined, forks) : done(isProved(0) ? 'perfect' : 'noShorterWin');
}
