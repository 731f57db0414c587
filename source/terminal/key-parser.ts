/** One whole key or report. Node's `readline` would read the tail of a mouse report as digits. */
const token = new RegExp(
	[
		String.raw`\x1B\[M[^]{3}`, // An old mouse report, whose position is three raw bytes.
		String.raw`\x1B\[\[[A-E]`, // A function key on the Linux console.
		String.raw`\x1B\[\d+\$(?!y)`, // A shifted key in rxvt.
		String.raw`\x1B\[[0-?]*[ -/]*[@-~]?`,
		String.raw`\x1BO[\d;]*[ -~]?`,
		String.raw`\x1B[\]PX^_][^\0-\x1F]*(?:\x07|\x1B\\)?`, // A reply that holds free text.
		'[^]',
	].join('|'),
	'g',
);

/** The start of a sequence, with the rest still to come. */
const unfinished = /\x1B(?:\[(?:M[^]{0,2}|\[|[0-?]*[ -/]*)|O[\d;]*|[\]PX^_][^\0-\x1F]*\x1B?)?$/;

/** Ink holds a bare Esc back in case more follows. In this form it is taken at once. */
const escapeKey = '\u001B[27u';

/** A token as Ink should see it, unless it is no key that an app can use. */
function keyOf(text: string): string | undefined {
	if (/^[ -~\t\r\x03\x1A]$/.test(text)) return text.toLowerCase();
	if (/^\x1B[[O][A-DZ]$/.test(text)) return `\u001B[${text.at(-1)}`;
	// Enter comes as a line feed if it was typed before the terminal was raw.
	if (text === '\n' || text === '\u001BOM') return '\r';
	return text === '\u001B' ? escapeKey : undefined;
}

/** How many milliseconds to wait for the rest of a sequence. Only Esc is a key by itself. */
const patience = {escape: 50, sequence: 500};

/** Turns a terminal's bytes, read as Latin-1, into whole keys, however the reads split them. */
export function parseKeys(onKeys: (keys: string[]) => void): (chunk: string) => void {
	let held = '';
	let timer: NodeJS.Timeout | undefined;
	let gaveUpOnEscape = false;

	function deliver(text: string) {
		const keys = (text.match(token) ?? []).flatMap(each => keyOf(each) ?? []);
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
