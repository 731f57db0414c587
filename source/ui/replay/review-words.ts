import {plural} from '../../engine/text.js';
import type {CostlyMove, Review} from '../../solver/review.js';

const capital = (word: string) => word[0]!.toUpperCase() + word.slice(1);

/** It claims no more than is known. The first sentence fits 38 columns. */
export function wordCostlyMove({taken, better, cost, isProved, isLuck}: CostlyMove): string {
	if (isLuck) {
		const loss = cost === Infinity ? 'decided it' : `cost ${plural(cost, 'move')}`;
		return `The Ghost's jumps ${loss} here. You could not foresee that ${better} was better.`;
	}

	if (cost !== Infinity)
		return `${capital(taken)} cost ${plural(cost, 'move')}; ${better} was better.`;
	return isProved
		? `${capital(taken)} lost the game; ${better} could win.`
		: `No win found after ${taken}; ${better} could win.`;
}

/** What the costs add up to, and why, if that is not the game's moves over par. */
export function wordReview(
	{isTooLarge, costly, result, best}: Review,
	par: number | null | undefined,
): string {
	if (isTooLarge) return 'This game is too large to review.';
	if (best === undefined) return 'No win was found from any point.';
	if (result === undefined)
		return `${plural(costly.length, 'mark')}, up to your last chance. A lost game has no total.`;

	const marks = plural(costly.length, 'mark');
	if (costly.length > 0 && best === par)
		return `${marks} cost your ${plural(result - par, 'move')} over par.`;
	const cost =
		costly.length > 0
			? `${marks} cost ${plural(result - best, 'move')}.`
			: 'No costly move was found.';
	if (!par || best === par) return cost;
	return best < par
		? `${cost} A win in ${best} is known, which beats par.`
		: `${cost} Only par's long search saves ${best - par} more.`;
}
