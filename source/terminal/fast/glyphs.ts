import {type Glyph, plainStyle} from './style.js';

/** Finds anything but SGR escapes and the characters that are known to fill one column alone. */
const beyondNarrow = new RegExp('[^ -~\u001B·×…←-↓─-▟●■‹›★☆♥«»]');

export const isNarrow = (text: string): boolean => !beyondNarrow.test(text);

let segmenter: Intl.Segmenter | undefined;

/** The glyphs of a line that holds no escapes but SGR. */
export function glyphsOf(line: string): Glyph[] {
	const glyphs: Glyph[] = [];
	const isSimple = isNarrow(line);
	let style = plainStyle;
	for (let start = 0; start < line.length;) {
		let end = line.indexOf('\u001B[', start);
		if (end === -1) end = line.length;

		if (isSimple) {
			for (let index = start; index < end; index++) glyphs.push(style.glyph(line[index]!));
		} else {
			// Making a segmenter loads Unicode tables, which most runs never need.
			segmenter ??= new Intl.Segmenter();
			for (const {segment} of segmenter.segment(line.slice(start, end))) {
				glyphs.push(style.glyph(segment));
			}
		}

		const close = line.indexOf('m', end);
		if (close === -1) break;
		style = style.after(line.slice(end + 2, close));
		start = close + 1;
	}

	return glyphs;
}
