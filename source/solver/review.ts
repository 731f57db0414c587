import {Command} from '../engine/commands.js';
import type {Direction} from '../engine/geometry.js';
import {isWin} from '../engine/hints.js';
import type {Plan, Rules} from '../engine/rules.js';
import {firstWayOf, KnownRoutes, type Move, movesOf} from './known-routes.js';

/** A move after which the best known finish grew longer. */
export type CostlyMove = {
	/** Its place in the log. */
	readonly position: number;
	readonly taken: Direction;
	readonly better: Direction;
	/** By how many moves. It is infinite if no win was found after it. */
	readonly cost: number;
	/** Whether the search after it tried everything. */
	readonly isProved: boolean;
	/** Whether the better step was better only by what the player could not foresee. */
	readonly isLuck: boolean;
};

export type Review = {
	readonly isTooLarge?: boolean;
	/** From 0 to 1. */
	readonly progress: number;
	readonly costly: readonly CostlyMove[];
	/** The moves in the game if it was won, and in the best win that is known. */
	readonly result?: number;
	readonly best?: number;
};

const mostMoves = 5000;
/** Searches near the end are quick, so a few of those come first, for an early mark. */
const quickMoves = 12;
/** On a board that affords this many searches, theirs can be set against par's own. */
const searchesBesidePar = 2000;
const futures = 5;
/** The searches of the other futures are this many times smaller. */
const futureThrift = 12;

/** A step is to blame only if it is worse in most possible futures, and better in none. */
function isLuck(rules: Rules, {from, way}: Move, better: Direction, searches: number): boolean {
	const {otherFuture, search} = rules.solver!.review;
	if (!otherFuture) return false;

	function finishAfter(step: Direction, index: number): number {
		const state = otherFuture!(rules.step(from, Command[step]).state, index);
		const plan =
			rules.outcome(state)?.won === false ? undefined : search(state, searches * futureThrift);
		return plan && isWin(plan) ? plan.route.length : Infinity;
	}

	let worse = 0;
	for (let index = 0; index < futures; index++) {
		const [taken, other] = [finishAfter(way, index), finishAfter(better, index)];
		if (taken < other) return true;
		if (taken > other) worse++;
	}

	return worse * 2 < futures;
}

/** Finds the costly moves of a finished game. It gives what it knows after each search. */
export function* review(rules: Rules, start: unknown, log: string): Generator<Review> {
	const solver = rules.solver!;
	const {moves, end} = movesOf(rules, start, log.slice(0, mostMoves * 4));
	const count = moves.length;
	const outcome = rules.outcome(end);
	if (!outcome || count > mostMoves || !solver.review.canAfford(start, count)) {
		return yield {isTooLarge: true, progress: 1, costly: []};
	}

	const routes = new KnownRoutes(rules, moves);
	const verdicts = new Map<number, Plan['verdict']>([
		[count, outcome.won ? 'shortest' : 'impossible'],
	]);
	const luck = new Map<string, boolean>();
	if (outcome.won) routes.offer(count, '');

	const costOf = (made: number) =>
		routes.total(made) === Infinity ? 0 : routes.total(made + 1) - routes.total(made);

	function costlyMoves(): CostlyMove[] {
		return moves.flatMap((move, made) => {
			const verdict = verdicts.get(made + 1);
			if (!verdict || costOf(made) === 0) return [];
			const better = firstWayOf(routes.from(made)!);
			const key = `${made} ${better}`;
			if (!luck.has(key)) luck.set(key, isLuck(rules, move, better, count));
			const isProved = verdict === 'shortest' || verdict === 'impossible';
			return {
				position: move.position,
				taken: move.way,
				better,
				cost: costOf(made),
				isProved,
				isLuck: luck.get(key)!,
			};
		});
	}

	function searchAt(made: number, progress: number): Review {
		const {from} = moves[made]!;
		const isPar = made === 0 && solver.review.canAfford(from, searchesBesidePar);
		const plan = isPar ? solver.solve(from) : solver.review.search(from, count);
		verdicts.set(made, plan.verdict);
		if (isWin(plan)) routes.offer(made, plan.route);
		return {progress, costly: costlyMoves()};
	}

	// In a loss, this goes back as far as the last point that has a win.
	for (let made = count - 1; made > 0; made--) {
		const isQuick = made >= count - quickMoves && costlyMoves().length === 0;
		if (isQuick || routes.total(made) === Infinity) yield searchAt(made, 0);
		else break;
	}

	yield searchAt(0, 0);
	// A move that keeps to a known route costs nothing, and needs no search.
	const nextDoubt = () => moves.findIndex((_, made) => costOf(made) > 0 && !verdicts.has(made + 1));
	for (let made = nextDoubt(); made !== -1; made = nextDoubt())
		yield searchAt(made + 1, made / count);

	const best = routes.total(0);
	yield {
		progress: 1,
		costly: costlyMoves(),
		result: outcome.result,
		best: best === Infinity ? undefined : best,
	};
}
