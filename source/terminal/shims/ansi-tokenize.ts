// The build gives Ink this in place of `@alcalzone/ansi-tokenize`, which takes 40% of a frame.
// Ink reads only a character's `value`, and passes `styles` along unopened.
import {glyphsOf, isNarrow} from '../glyphs.js';
import {type Glyph, plainStyle, Style} from '../style.js';

/** Borders and labels come back in every frame. Long lines seldom do, and would fill the heap. */
const remembered = new Map<string, Glyph[]>();
const limits = {lines: 500, length: 120};

/**
 * Ink filters every line for characters that take no room, which would be a quarter of a large
 * frame's time. A narrow line has none, so its filter keeps it as it is.
 */
function tokensOf(line: string): Glyph[] {
	const glyphs = glyphsOf(line);
	return isNarrow(line) ? Object.assign(glyphs, {filter: () => glyphs}) : glyphs;
}

export function tokenize(line: string): Glyph[] {
	if (line.length > limits.length) return tokensOf(line);
	let glyphs = remembered.get(line);
	if (!glyphs) {
		if (remembered.size >= limits.lines) remembered.clear();
		remembered.set(line, (glyphs = tokensOf(line)));
	}

	return glyphs;
}

export const styledCharsFromTokens = (glyphs: Glyph[]): Glyph[] => glyphs;

export function styledCharsToString(
	cells: ReadonlyArray<{value: string; styles: unknown}>,
): string {
	let line = '';
	let style = plainStyle;
	for (const {value, styles} of cells) {
		// Ink fills empty cells itself, with an empty array for styles.
		const own = styles instanceof Style ? styles : plainStyle;
		// Codes around every space would make a frame so long that V8 is slow to collect it.
		const next = value === ' ' && style.glyph(value).styles === own ? style : own;
		line += next === style ? value : style.switchTo(next) + value;
		style = next;
	}

	return line + style.switchTo(plainStyle);
}
