import type {Command} from '../engine/commands.js';
import {forward, type Session} from '../engine/session.js';
import {printable} from '../failure.js';
import {reply, statusOf, wordOf} from './dialogue.js';
import type {Printer} from './printer.js';

type Options = {
	/** Batches of lines. Output is flushed before each wait for more. */
	readonly input: AsyncIterable<Iterable<string>> | Iterable<Iterable<string>>;
	readonly printer: Printer;
	/** A terminal shows what is typed. Anywhere else, the game echoes it. */
	readonly isTyped: boolean;
	readonly onChange?: (session: Session) => void;
};

const offerToUndo = 'Type undo to take that back, or press Enter to leave: ';

/** Plays a game line by line, until it is over or the input is. */
export async function playPlain(start: Session, options: Options): Promise<void> {
	const {input, printer, isTyped, onChange} = options;
	const {transcript} = start.rules;
	let session = start;
	let status = statusOf(session);

	/** Says whether the game goes on. */
	function take(line: string): boolean {
		const word = wordOf(line);
		if (word === '' && !isTyped) return true;
		if (status === 'lost') {
			if (word !== 'undo') return false;
			if (!isTyped) printer.print(transcript.prompt);
		}

		if (!isTyped) printer.print(`${printable(line.trim())}\n`);
		const answer = word === '' ? {session, text: ''} : reply(session, word);
		if (!answer) {
			printer.print(transcript.parting + transcript.closing(session.state));
			return false;
		}

		if (answer.session !== session) onChange?.(answer.session);
		({session} = answer);
		status = statusOf(session);
		printer.print(answer.text + nextPrompt());
		return status !== 'won';
	}

	function nextPrompt(): string {
		if (status === 'playing') return transcript.prompt;
		return transcript.closing(session.state) + (status === 'lost' && isTyped ? offerToUndo : '');
	}

	printer.print(transcript.opening(session.state) + nextPrompt());
	await printer.flush();
	if (status === 'won') return;

	for await (const lines of input) {
		for (const line of lines) {
			if (!take(line)) return printer.flush();
			if (printer.isFull) await printer.flush();
		}

		await printer.flush();
	}

	// The end of input is Exit.
	if (status === 'playing') {
		printer.print(`\n${transcript.parting}${transcript.closing(session.state)}`);
	} else if (isTyped) {
		printer.print('\n');
	}

	return printer.flush();
}

function* linesToType(start: Session): Generator<string> {
	for (let moment = start; moment.undone !== ''; moment = forward(moment)) {
		yield* moment.rules.transcript.spell(moment.state, moment.undone[0] as Command);
	}
}

/** Prints a replay as if it were typed again. */
export async function replayPlain(start: Session, printer: Printer): Promise<void> {
	return playPlain({...start, undone: ''}, {input: [linesToType(start)], printer, isTyped: false});
}
