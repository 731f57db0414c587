import type {Command} from '../engine/commands.js';
import {forward, type Session} from '../engine/session.js';
import {replyTo, statusOf, wordOf} from './dialogue.js';
import {jsonFormat} from './json.js';
import type {Printer} from './printer.js';
import {textFormat} from './text.js';

type Options = {
	/** Batches of lines. Output is flushed before each wait for more. */
	readonly input: AsyncIterable<Iterable<string>> | Iterable<Iterable<string>>;
	readonly printer: Printer;
	/** Whether a person types the lines at a terminal. */
	readonly isTyped?: boolean;
	readonly isJson?: boolean;
	readonly onChange?: (session: Session) => void;
};

/** Plays a game line by line, until it is over or the input is. */
export async function playPlain(start: Session, options: Options): Promise<void> {
	const {input, printer, isTyped = false, isJson, onChange} = options;
	const format = isJson ? jsonFormat : textFormat(isTyped);
	let session = start;

	/** Says whether the game goes on. */
	function take(line: string): boolean {
		const word = wordOf(line);
		if (word === '' && !isTyped) return true;
		const wasLost = statusOf(session) === 'lost';
		if (wasLost && word !== 'undo') {
			printer.print(format.afterLoss(session));
			return false;
		}

		const reply = replyTo(session, word);
		if (!reply) {
			printer.print(format.exit(session, line));
			return false;
		}

		if (reply.session !== session) onChange?.(reply.session);
		({session} = reply);
		printer.print(format.answer(reply, line, wasLost));
		return statusOf(session) !== 'won';
	}

	printer.print(format.opening(session));
	await printer.flush();
	if (statusOf(session) === 'won') return;

	for await (const lines of input) {
		for (const line of lines) {
			if (!take(line)) return printer.flush();
			if (printer.isFull) await printer.flush();
		}

		await printer.flush();
	}

	printer.print(format.endOfInput(session));
	return printer.flush();
}

function* linesToType(start: Session): Generator<string> {
	for (let moment = start; moment.undone !== ''; moment = forward(moment)) {
		yield* moment.rules.transcript.spell(moment.state, moment.undone[0] as Command);
	}
}

/** Prints a replay as if it were typed again. */
export async function replayPlain(
	start: Session,
	printer: Printer,
	isJson: boolean,
): Promise<void> {
	return playPlain({...start, undone: ''}, {input: [linesToType(start)], printer, isJson});
}
