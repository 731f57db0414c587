import {type Command, steering} from './commands.js';
import type {Plan, Rules} from './rules.js';
import {plural} from './text.js';

export const isWin = ({verdict}: Plan): boolean => verdict === 'shortest' || verdict === 'wins';

/** The step to suggest. A route that leads to no win is not worth following. */
export const hintedStep = (plan: Plan | undefined): Command | undefined =>
	plan && (isWin(plan) || plan.verdict === 'partial')
		? (plan.route[0] as Command | undefined)
		: undefined;

export const noSolver = ({title}: Rules): string => `${title} has no hint, par or solver.`;

/** A hint in sentences. `name` says how this front end gives a command. */
export function wordHint(plan: Plan, name: (command: Command) => string): string {
	if (plan.verdict === 'impossible') return 'A win is impossible now. Try undo.';
	if (plan.verdict === 'unknown') return 'No win found from here. Try undo.';

	const step = hintedStep(plan);
	if (step === undefined) return 'No cookie is left to eat.';

	const hint = `Hint: ${steering[step]} (${name(step)}).`;
	const moves = plural(plan.route.length, 'move');
	if (plan.verdict === 'shortest') return `${hint} The shortest win takes ${moves}.`;
	return plan.verdict === 'wins' ? `${hint} This route wins in ${moves}.` : hint;
}
