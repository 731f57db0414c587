import type {GameEvent, Plan} from '../engine/rules.js';
import {advise, outcomeOf, play, type Session} from '../engine/session.js';
import {noSolver, undoOrRedo, wordHint} from '../games/replies.js';
import {hintFor} from '../solver/hint.js';
import {longestLine} from './input.js';

/** What came of a line. */
export type Reply = {
	readonly session: Session;
	/** What happened, if the line was played. */
	readonly events?: readonly GameEvent[];
	/** The answer to undo, redo or hint. */
	readonly note?: string;
	/** What a hint was taken from. */
	readonly plan?: Plan;
	readonly isInvalid?: boolean;
};

/** What is printed at each point of a game: text for people, or JSON for programs. */
export type Format = {
	opening(session: Session): string;
	answer(reply: Reply, line: string, wasLost: boolean): string;
	exit(session: Session, line: string): string;
	/** For a line that follows a loss and is not undo. It ends the program. */
	afterLoss(session: Session): string;
	endOfInput(session: Session): string;
};

function hint(session: Session): Reply {
	const {rules, state} = session;
	if (!rules.solver) return {session, note: noSolver(rules)};
	const plan = session.plan ?? hintFor(session);
	const note = wordHint(plan, command => rules.transcript.spell(state, command).join(', '));
	return {session: advise(session, plan), note, plan};
}

/** A line in the form that commands are known by. One that is too long is no command. */
export const wordOf = (line: string): string =>
	line.length > longestLine ? '?' : line.trim().toLowerCase();

/** The game's reply to a word. There is none to Exit. */
export function replyTo(session: Session, word: string): Reply | undefined {
	if (word === '') return {session};
	if (word === 'hint') return hint(session);
	if (word === 'undo' || word === 'redo') return undoOrRedo(session, word);

	const command = session.rules.transcript.read(word);
	if (command === 'exit' || word === 'quit') return undefined;
	if (command === undefined) return {session, isInvalid: true};

	const next = play(session, command);
	return {session: next, events: next.events};
}

export function statusOf(session: Session): 'playing' | 'won' | 'lost' {
	const outcome = outcomeOf(session);
	if (!outcome || outcome.playsOn) return 'playing';
	return outcome.won ? 'won' : 'lost';
}
