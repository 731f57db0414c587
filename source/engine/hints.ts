import type {Command} from './commands.js';
import type {Plan} from './rules.js';

export const isWin = ({verdict}: Plan): boolean => verdict === 'shortest' || verdict === 'wins';

/** The step to suggest. A route that leads to no win is not worth following. */
export const hintedStep = (plan: Plan | undefined): Command | undefined =>
	plan && (isWin(plan) || plan.verdict === 'partial')
		? (plan.route[0] as Command | undefined)
		: undefined;
