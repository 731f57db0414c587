import {type Glyph, type Style, plainStyle} from './style.js';

/** Text to write in one style. A change of blanks has none, since most known will do. */
export type Change = {x: number; y: number; text: string; style: Style | undefined};

const blank = plainStyle.glyph(' ');

const looksOf = (glyph: Glyph | undefined) =>
	!glyph || (glyph.value === ' ' && glyph.styles.leavesSpacesBlank) ? blank : glyph;

/** The changes that turn one row of narrow glyphs into another. */
export function changesBetween(
	before: readonly Glyph[],
	after: readonly Glyph[],
	y: number,
	width: number,
): Change[] {
	const end = Math.min(width, Math.max(before.length, after.length));
	const changes: Change[] = [];
	for (let x = 0; x < end; x++) {
		if (before[x] === after[x]) continue;
		const glyph = looksOf(after[x]);
		if (glyph === looksOf(before[x])) continue;

		const style = glyph === blank ? undefined : glyph.styles;
		const last = changes.at(-1);
		if (last && last.style === style && last.x + last.text.length === x) last.text += glyph.value;
		else changes.push({x, y, text: glyph.value, style});
	}

	return changes;
}
