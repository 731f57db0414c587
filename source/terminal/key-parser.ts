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

/** Ink drops the terminal's own report of this, so it is given a private character instead. */
export const focusLost = '\uE000';

const [pasteStart, pasteEnd] = ['\u001B[200~', '\u001B[201~'];

/** No field takes more characters than this, so the rest of a paste is dropped. */
const longestPaste = 64;

/** Stands for any key that Ink has no name for, and would drop without a word. */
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
	[/^(\x1B(?:O.+|\[\[.|\[(?!201~)[\d;]*[~$^EPQS])|[^\x1B]+)$/, () => otherKey],
];

function keyOf(text: string): string | undefined {
	for (const [sent, given] of keyForms) {
		const [, letter] = sent.exec(text) ?? [];
		if (letter !== undefined) return given(letter);
	}

	return undefined;
}

const isText = (each: string) => /^[\t\n\r -~\x80-\xFF]/.test(each);

/** Some terminals don't mark a paste. But no fingers put eight different keys into one read. */
const looksPasted = (keys: string[]) => new Set(keys.filter(key => !/\d/.test(key))).size >= 8;

/** Every paste reaches Ink whole and marked, as one short line of printable text. */
function pasteInput(bytes: string): string {
	const text = Buffer.from(bytes, 'latin1').toString();
	return (
		pasteStart +
		text
			.replaceAll(/\p{C}+/gu, ' ')
			.trim()
			.slice(0, longestPaste) +
		pasteEnd
	);
}

/** Only the two ends of a long reply or paste matter. */
const endsOf = (text: string) => (text.length > 1000 ? text.slice(0, 500) + text.slice(-8) : text);

/** Milliseconds of silence after which the rest of something is no longer expected. */
const timeouts = {escape: 50, sequence: 500, markedPaste: 3000, unmarkedPaste: 50};

/**
 * Calls back after a silence, and gives a function that calls that off. In a busy program timers run
 * before the input that has come meanwhile, so this lets that input go first.
 */
function afterSilence(milliseconds: number, onSilence: () => void): () => void {
	let immediate: NodeJS.Immediate | undefined;
	const timer = setTimeout(() => (immediate = setImmediate(onSilence)), milliseconds);
	return () => {
		clearTimeout(timer);
		clearImmediate(immediate);
	};
}

/**
 * Turns a terminal's bytes, read as Latin-1, into whole keys, pastes and reports, however the
 * reads split them.
 */
export function parseKeys(
	onKeys: (keys: string[]) => void,
	onReport: (report: string) => void,
): (read: string) => void {
	/** The start of a sequence or of a marked paste, with the rest still to come. */
	let held = '';
	let stopWaitingForRest: (() => void) | undefined;
	let gaveUpOnEscape = false;
	let unmarkedPaste = '';
	let stopWaitingForPaste: (() => void) | undefined;

	function hold(text: string, timeout: number) {
		held = endsOf(text);
		stopWaitingForRest = afterSilence(timeout, () => {
			held = '';
			gaveUpOnEscape = text === '\u001B';
			if (gaveUpOnEscape) onKeys([escapeKey]);
			else if (text.startsWith(pasteStart)) onKeys([pasteInput(text.slice(pasteStart.length))]);
		});
	}

	function addToUnmarkedPaste(text: string) {
		unmarkedPaste = endsOf(unmarkedPaste + text);
		stopWaitingForPaste?.();
		stopWaitingForPaste = afterSilence(timeouts.unmarkedPaste, () => {
			onKeys([pasteInput(unmarkedPaste)]);
			unmarkedPaste = '';
		});
	}

	function keysIn(read: string): string[] {
		const tokens: string[] = read.match(token) ?? [];
		const text = tokens.filter(isText);
		const isPaste = text.length > 0 && (unmarkedPaste !== '' || looksPasted(text));
		if (isPaste) addToUnmarkedPaste(text.join(''));

		return tokens.flatMap(each => {
			if (isPaste && isText(each)) return [];
			const key = keyOf(each);
			if (key === undefined) onReport(each);
			return key ?? [];
		});
	}

	function inputsIn(read: string): string[] {
		const start = read.indexOf(pasteStart);
		if (start === -1) {
			const rest = unfinished.exec(read)?.[0] ?? '';
			if (rest) hold(rest, rest === '\u001B' ? timeouts.escape : timeouts.sequence);
			return keysIn(read.slice(0, read.length - rest.length));
		}

		const before = keysIn(read.slice(0, start));
		const end = read.indexOf(pasteEnd, start);
		if (end === -1) {
			hold(read.slice(start), timeouts.markedPaste);
			return before;
		}

		const paste = pasteInput(read.slice(start + pasteStart.length, end));
		return [...before, paste, ...inputsIn(read.slice(end + pasteEnd.length))];
	}

	return read => {
		stopWaitingForRest?.();
		// On a slow link the tail of a key can still come, and must not be read as letters.
		const whole = (gaveUpOnEscape && /^[[O]/.test(read) ? '\u001B' : held) + read;
		[held, gaveUpOnEscape] = ['', false];
		const inputs = inputsIn(whole);
		if (inputs.length > 0) onKeys(inputs);
	};
}
