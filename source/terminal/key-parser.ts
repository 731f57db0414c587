import {answer} from './pacer.js';

/** One whole key or report. Node's `readline` would read the tail of a mouse report as digits. */
const token = new RegExp(
	[
		String.raw`\x1B\[M[^]{3}`, // An old mouse report, whose position is three raw bytes.
		String.raw`\x1B\[\[[A-E]`, // A function key on the Linux console.
		String.raw`\x1B\[\d+\$(?!y)`, // A shifted key in rxvt.
		String.raw`\x1B\[[0-?]*[ -/]*[@-~]?`,
		String.raw`\x1BO[\d;]*[ -~]?`,
		String.raw`\x1B[\]PX^_][^\0-\x1F]*(?:\x07|\x1B\\)?`, // A reply that holds free text.
		String.raw`[\xC2-\xF4][\x80-\xBF]*`, // A letter beyond ASCII.
		String.raw`\r\n`,
		'[^]',
	].join('|'),
	'g',
);

/** The start of a sequence, with the rest still to come. */
const unfinished = /\x1B(?:\[(?:M[^]{0,2}|\[|[0-?]*[ -/]*)|O[\d;]*|[\]PX^_][^\0-\x1F]*\x1B?)?$/;

/** Ink holds a bare Esc back in case more follows. In this form it is taken at once. */
const escapeKey = '\u001B[27u';

export const focusLost = '\u001B[O';

/** Pasted text reaches Ink as one input that begins with this, so that none of it is a key. */
export const pasteMark = '\uE000';

/** Stands for any key that Ink has no name for, or that would make it throw. */
const otherKey = '\uFFFD';

/** How terminals send a key, and the one form that Ink is given. The first match holds. */
const keyForms: Array<[sent: RegExp, given: (letter: string) => string]> = [
	[/^([ -~\t\x03\x1A])$/, letter => letter.toLowerCase()],
	// Enter comes as a line feed if it was typed before the terminal was raw.
	[/^(\r\n?|\n|\x1BOM)$/, () => '\r'],
	[/^(\x1B)$/, () => escapeKey],
	[/^([\x7F\b])$/, () => '\b'],
	// Arrows, Home, End and Shift+Tab, with any of Shift, Ctrl and NumLock. rxvt has lower case.
	[/^\x1B[[O](?:1;\d+|\d)?([A-DFHZ])$/, letter => `\u001B[${letter}`],
	[/^\x1B[[O]([a-d])$/, letter => `\u001B[${letter.toUpperCase()}`],
	[/^\x1B\[([145678])~$/, digit => `\u001B[${digit}~`],
	// The keypad's digits, in application mode.
	[/^\x1BO([p-y])$/, letter => String('pqrstuvwxy'.indexOf(letter))],
	[/^(\x1B\[O)$/, () => focusLost],
	// Function keys, control keys and other alphabets. What is left after these is a report.
	[/^(\x1B(?:O.+|\[\[.|\[(?!20[01]~)[\d;]*[~$^EPQS])|[^\x1B]+)$/, () => otherKey],
];

function keyOf(text: string): string | undefined {
	for (const [sent, given] of keyForms) {
		const [, letter] = sent.exec(text) ?? [];
		if (letter !== undefined) return given(letter);
	}

	return undefined;
}

/** How many milliseconds to wait for the rest of a sequence. Only Esc is a key by itself. */
const patience = {escape: 50, sequence: 500};

/**
 * Turns a terminal's bytes, read as Latin-1, into whole keys, however the reads split them.
 * Of its reports, only the answer to the pacer is passed on.
 */
export function parseKeys(
	onKeys: (keys: string[]) => void,
	onAnswer: () => void,
): (chunk: string) => void {
	let held = '';
	let timer: NodeJS.Timeout | undefined;
	let gaveUpOnEscape = false;

	function deliver(text: string) {
		const tokens: string[] = text.match(token) ?? [];
		if (tokens.includes(answer)) onAnswer();
		const keys = tokens.flatMap(each => keyOf(each) ?? []);
		if (keys.length > 0) onKeys(keys);
	}

	function giveUp() {
		gaveUpOnEscape = held === '\u001B';
		held = '';
		if (gaveUpOnEscape) onKeys([escapeKey]);
	}

	return chunk => {
		clearTimeout(timer);
		// On a slow link the tail can still come, and must not be read as letters.
		const text = (gaveUpOnEscape && /^[[O]/.test(chunk) ? '\u001B' : held) + chunk;
		gaveUpOnEscape = false;
		const end = unfinished.exec(text)?.index ?? text.length;
		// Only the two ends of a long reply matter.
		held = text.length - end > 64 ? text.slice(end, end + 2) + text.slice(-8) : text.slice(end);
		if (held) timer = setTimeout(giveUp, held.length === 1 ? patience.escape : patience.sequence);
		deliver(text.slice(0, end));
	};
}
