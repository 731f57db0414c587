import type {Session} from '../engine/session.js';
import {printable} from '../failure.js';
import {type Format, type Reply, statusOf} from './dialogue.js';

const offerToUndo = 'Type undo to take that back, or press Enter to leave: ';

function report({session: {rules, state}, events, note, isInvalid}: Reply): string {
	if (isInvalid) return rules.transcript.invalid(state);
	// A blank line is answered only with the prompt.
	if (!events && !note) return '';
	return rules.transcript.report({state, events: events ?? []}, note ? [note] : []);
}

const goodbye = ({rules: {transcript}, state}: Session) =>
	transcript.parting + transcript.closing(state);

/** The handouts' own dialogue. A terminal shows what is typed. Anywhere else, the game echoes it. */
export function textFormat(isTyped: boolean): Format {
	const echo = (line: string) => (isTyped ? '' : `${printable(line.trim())}\n`);

	function prompt(session: Session): string {
		const {transcript} = session.rules;
		const status = statusOf(session);
		if (status === 'playing') return transcript.prompt;
		return transcript.closing(session.state) + (status === 'lost' && isTyped ? offerToUndo : '');
	}

	return {
		opening: session => session.rules.transcript.opening(session.state) + prompt(session),
		answer(reply, line, wasLost) {
			// In a pipe no prompt follows a loss, unless it turns out that the game goes on.
			const latePrompt = wasLost && !isTyped ? reply.session.rules.transcript.prompt : '';
			return latePrompt + echo(line) + report(reply) + prompt(reply.session);
		},
		exit: (session, line) => echo(line) + goodbye(session),
		afterLoss: () => '',
		endOfInput(session) {
			if (statusOf(session) === 'playing') return `\n${goodbye(session)}`;
			return isTyped ? '\n' : '';
		},
	};
}
