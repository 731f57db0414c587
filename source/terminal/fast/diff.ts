import type {Position} from './cursor.js';
import {type Glyph, plainStyle} from './style.js';

/** A run of one glyph, or of several in one style. */
export type Change = Position & {text: string; readonly first: Glyph};

const blank = plainStyle.glyph(' ');

/** Adds to `changes` those that turn one row of narrow glyphs into another. */
export function addChanges(
	changes: Change[],
	before: readonly Glyph[],
	after: readonly Glyph[],
	y: number,
	width: number,
): void {
	const end = Math.min(width, Math.max(before.length, after.length));
	let last: Change | undefined;
	for (let x = 0; x < end; x++) {
		const glyph = after[x] ?? blank;
		if (glyph === (before[x] ?? blank)) continue;

		const isAlike =
			last?.first.styles === glyph.styles && (last.first.value === ' ') === (glyph.value === ' ');
		if (last && isAlike && last.x + last.text.length === x) last.text += glyph.value;
		else changes.push((last = {x, y, text: glyph.value, first: glyph}));
	}
}
