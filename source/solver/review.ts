import {type Command, steering} from '../engine/commands.js';
import type {Direction} from '../engine/geometry.js';
import {isWin} from '../engine/hints.js';
import type {Plan, Rules} from '../engine/rules.js';
import {KnownRoutes} from './known-routes.js';
import {movesOf} from './moves.js';

/** A point at which a better route leaves the player's. The screen calls it a mark. */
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
	readonly forks: readonly Fork[];
	/** Why there is no fork. */
	readonly finding?: 'unfinished' | 'tooLarge' | 'perfect' | 'noShorterWin' | 'noWin';
};

const mostMoves = 5000;
/** Turns are commands too, and a move seldom needs more than a few. */
const mostCommands = mostMoves * 4;
/** If a board affords this many searches, the first is par's own, so that the two agree. */
const searchesBesidePar = 2000;

const withoutForks = (finding: Review['finding']): Review => ({forks: [], finding});

/** Finds where better routes leave a finished game. */
export function review(rules: Rules, start: unknown, log: string): Review {
	const solver = rules.solver!;
	const {moves, end} = movesOf(rules, start, log.slice(0, mostCommands));
	const count = moves.length;
	const outcome = rules.outcome(end);
	if (!outcome && log.length <= mostCommands) return withoutForks('unfinished');
	if (!outcome || count > mostMoves || !solver.review.canAfford(start, count))
		return withoutForks('tooLarge');

	// Both are indexed by the number of moves made.
	const routes = new KnownRoutes(rules, moves);
	const verdicts = new Map<number, Plan['verdict']>([
		[count, outcome.won ? 'shortest' : 'impossible'],
	]);

	function searchAt(made: number): void {
		const {from} = moves[made]!;
		const isPar = made === 0 && solver.review.canAfford(from, searchesBesidePar);
		const plan = isPar ? solver.solve(from) : solver.review.search(from, count);
		verdicts.set(made, plan.verdict);
		if (isWin(plan)) routes.offer(made, plan.route);
	}

	function forkAt(made: number, cost: number | undefined): Fork {
		const {position, way} = moves[made]!;
		const route = routes.from(made)!;
		const shorterBy = outcome!.won ? count - routes.total(made) : Infinity;
		const better = steering[route[0] as Command]!;
		return {position, taken: way, better, route, shorterBy, cost};
	}

	// In a lost game, only the last point that has a win matters.
	if (!outcome.won) {
		for (let made = count - 1; made >= 0 && !routes.from(0); made--) searchAt(made);
		const last = moves.findLastIndex((_, made) => routes.from(made));
		if (last === -1) return withoutForks('noWin');
		const isFatal = verdicts.get(last + 1) === 'impossible';
		return {forks: [forkAt(last, isFatal ? Infinity : undefined)]};
	}

	routes.offer(count, '');
	searchAt(0);
	// A move that keeps to a known route loses nothing, and needs no search.
	const riseAt = (made: number) => routes.total(made + 1) - routes.total(made);
	const nextUnexplained = () =>
		moves.findIndex((_, made) => riseAt(made) > 0 && !verdicts.has(made + 1));
	for (let made = nextUnexplained(); made !== -1; made = nextUnexplained()) searchAt(made + 1);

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
	return forks.length > 0 ? {forks} : withoutForks(isProved(0) ? 'perfect' : 'noShorterWin');
}
