// What both front ends answer to undo, redo and a hint.
import {type Command, steering} from '../engine/commands.js';
import {hintedStep} from '../engine/hints.js';
import type {Plan, Rules} from '../engine/rules.js';
import type {Session} from '../engine/session.js';
import {plural} from '../engine/text.js';
import {redo, undo} from '../engine/undo.js';

const ways = {undo: {go: undo, done: 'Undone.'}, redo: {go: redo, done: 'Redone.'}};

export function undoOrRedo(from: Session, way: 'undo' | 'redo'): {session: Session; note: string} {
	const session = ways[way].go(from);
	return {session, note: session === from ? `Nothing to ${way}.` : ways[way].done};
}

export const noSolver = ({title}: Rules): string => `${title} has no hint, par or solver.`;

/** A hint in sentences. `name` says how this front end gives a command. */
export function wordHint(plan: Plan, name: (command: Command) => string): string {
	if (plan.lostAfter === 0) return 'This board has no win.';
	if (plan.lostAfter) return `No win was left after move ${plan.lostAfter}. Undo to before it.`;
	if (plan.verdict === 'impossible') return 'A win is impossible now. Try undo.';
	if (plan.verdict === 'unknown') return 'No win found from here. Try undo.';

	const step = hintedStep(plan);
	if (step === undefined)
		return plan.verdict === 'partial'
			? 'This board is too large to prove.'
			: 'No cookie is left to eat.';

	const hint = `Hint: ${steering[step]} (${name(step)}).`;
	const moves = plural(plan.route.length, 'move');
	if (plan.verdict === 'shortest') return `${hint} The shortest win takes ${moves}.`;
	return plan.verdict === 'wins' ? `${hint} This route wins in ${moves}.` : hint;
}
