import {advise, outcomeOf, play, type Session} from '../engine/session.js';
import {noSolver, undoOrRedo, wordHint} from '../games/replies.js';
import {hintFor} from '../solver/hint.js';
import {longestLine} from './input.js';

export type Reply = {readonly session: Session; readonly text: string};

const noted = (session: Session, note: string): Reply => ({
	session,
	text: session.rules.transcript.report({state: session.state, events: []}, [note]),
});

function hint(session: Session): Reply {
	const {rules, state} = session;
	if (!rules.solver) return noted(session, noSolver(rules));
	const plan = session.plan ?? hintFor(session);
	const text = wordHint(plan, command => rules.transcript.spell(state, command).join(', '));
	return noted(advise(session, plan), text);
}

/** A line in the form that commands are known by. One that is too long is no command. */
export const wordOf = (line: string): string =>
	line.length > longestLine ? '?' : line.trim().toLowerCase();

/** The game's reply to a word. There is none to Exit. */
export function reply(session: Session, word: string): Reply | undefined {
	if (word === 'hint') return hint(session);
	if (word === 'undo' || word === 'redo') {
		const arrival = undoOrRedo(session, word);
		return noted(arrival.session, arrival.note);
	}

	const {transcript} = session.rules;
	const command = transcript.read(word);
	if (command === 'exit' || word === 'quit') return undefined;
	if (command === undefined) return {session, text: transcript.invalid(session.state)};

	const next = play(session, command);
	return {session: next, text: transcript.report(next, [])};
}

export function statusOf(session: Session): 'playing' | 'won' | 'lost' {
	const outcome = outcomeOf(session);
	if (!outcome || outcome.playsOn) return 'playing';
	return outcome.won ? 'won' : 'lost';
}
