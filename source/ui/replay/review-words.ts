import {plural} from '../../engine/text.js';
import type {CostlyMove, Review} from '../../solver/review.js';

const capital = (word: string) => word[0]!.toUpperCase() + word.slice(1);

/** It claims no more than is known. It fits two lines of the smallest window. */
export function wordCostlyMove({taken, better, cost, isProved, isLuck}: CostlyMove): string {
	if (isLuck) {
		const loss = cost === Infinity ? 'decided it' : `cost ${plural(cost, 'move')}`;
		return `Bad luck ${loss}: the Ghost's jumps made ${better} better.`;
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

	const marks = plural(costly.length, 'mark');
	if (result === undefined)
		return `${marks}, up to your last chance. A loss isn't set against par.`;
	if (costly.length > 0 && best === par)
		return `${plural(result - par, 'move')} over par, lost at ${marks}.`;
	const cost =
		costly.length > 0
			? `${plural(result - best, 'move')} lost at ${marks}.`
			: 'No costly move was found.';
	if (!par || best === par) return cost;
	return best < par
		? `${cost} A win in ${best} is known, which beats par.`
		: `${cost} Par's longer search saves ${best - par} more.`;
}
