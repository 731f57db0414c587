import {asNumbered, type Command, numberedCommands} from '../../engine/commands.js';
import {wordHint} from '../../engine/hints.js';
import {outcomeOf, type Session} from '../../engine/session.js';
import type {Play} from './reducer.js';

function nameInMenu({rules, state}: Session, command: Command): string {
	const labels = asNumbered(rules.view(state).player.facing, command).map(
		each => numberedCommands.find(({value}) => value === each)!.label,
	);
	return labels.length > 2 ? `${labels[0]} twice, ${labels[2]}` : labels.join(', ');
}

/** The message line, most pressing sentence first, since a narrow window drops the last ones. */
export function messageOf({session, news, stepsOwed, isPaused, isStepwise}: Play): string {
	const {plan, rules, state} = session;
	if (stepsOwed !== undefined) return 'Thinking…';
	if (plan) return `${wordHint(plan, command => nameInMenu(session, command))} ${news.text}`;
	if (!isPaused) return news.text || (outcomeOf(session)?.headline ?? '');

	const waiting = rules.clock?.waits(state) ? 'Steer to start.' : 'Paused. Steer to go on.';
	const prompt = isStepwise ? 'Steer for one tick, or press p to keep going.' : waiting;
	return `${news.text} ${prompt}`.trim();
}
