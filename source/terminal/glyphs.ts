import {type Glyph, plainStyle} from './style.js';

/** The octants that lie beyond the older block characters. Each is two UTF-16 units long. */
const octants =
	'\u{1CD00}-\u{1CDE5}\u{1CEA0}\u{1CEA3}\u{1CEA8}\u{1CEAB}\u{1FB82}\u{1FB85}\u{1FBE6}\u{1FBE7}';

const beyondNarrow = new RegExp(`[^ -~\n\u001B·×…←-↓─-▟●■‹›★☆♥«»${octants}]`, 'u');

/** Whether a text holds only style codes, line breaks, and characters known to fill one column each. */
export const isNarrow = (text: string): boolean => !beyondNarrow.test(text);

export const withoutStyles = (text: string): string => text.replaceAll(/\x1B\[[\d;]*m/g, '');

let segmenter: Intl.Segmenter | undefined;

function graphemesOf(text: string): string[] {
	// Making a segmenter loads Unicode tables, which most runs never need.
	segmenter ??= new Intl.Segmenter();
	return Array.from(segmenter.segment(text), ({segment}) => segment);
}

/** The glyphs of a line whose only escape sequences are style codes. */
export function glyphsOf(line: string): Glyph[] {
	const glyphs: Glyph[] = [];
	const isSimple = isNarrow(line);
	let style = plainStyle;
	for (let start = 0; start < line.length;) {
		let end = line.indexOf('\u001B[', start);
		if (end === -1) end = line.length;

		const text = line.slice(start, end);
		for (const character of isSimple ? text : graphemesOf(text))
			glyphs.push(style.glyph(character));

		const close = line.indexOf('m', end);
		if (close === -1) break;
		style = style.after(line.slice(end + 2, close));
		start = close + 1;
	}

	return glyphs;
}
