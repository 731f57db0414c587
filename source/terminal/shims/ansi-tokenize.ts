// The build gives Ink this in place of `@alcalzone/ansi-tokenize`, which takes 40% of a frame.
// Ink reads only a character's `value`, and passes `styles` along unopened.
import {type Glyph, Pen, plainPen} from '../pen.js';

export {glyphsOf as tokenize} from '../glyphs.js';

export const styledCharsFromTokens = (glyphs: Glyph[]): Glyph[] => glyphs;

export function styledCharsToString(
	cells: ReadonlyArray<{value: string; styles: unknown}>,
): string {
	let line = '';
	let pen = plainPen;
	for (const {value, styles} of cells) {
		// Ink fills empty cells itself, with an empty array for styles.
		const next = styles instanceof Pen ? styles : plainPen;
		line += next === pen ? value : pen.switchTo(next) + value;
		pen = next;
	}

	return line + pen.switchTo(plainPen);
}
