import type {Position} from './cursor.js';
import {type Glyph, type Pen, plainPen} from './pen.js';

/** Text to write in one pen. A stroke of blanks has none, since most pens will do. */
export type Stroke = Position & {text: string; pen: Pen | undefined};

const blank = plainPen.glyph(' ');

const looksOf = (glyph: Glyph | undefined) =>
	!glyph || (glyph.value === ' ' && glyph.styles.leavesSpacesBlank) ? blank : glyph;

/** Writing this many unchanged glyphs again costs no more than jumping over them. */
const longestBridge = 3;

function canCarry({pen}: Stroke, glyph: Glyph): boolean {
	return glyph === blank ? (pen?.leavesSpacesBlank ?? true) : glyph.styles === pen;
}

/** The strokes that turn one row of narrow glyphs into another. */
export function strokesBetween(
	before: readonly Glyph[],
	after: readonly Glyph[],
	y: number,
	width: number,
): Stroke[] {
	const end = Math.min(width, Math.max(before.length, after.length));
	const strokes: Stroke[] = [];
	let stroke: Stroke | undefined;
	let bridge = '';
	for (let x = 0; x < end; x++) {
		if (!stroke && before[x] === after[x]) continue;
		const glyph = looksOf(after[x]);
		if (stroke && (!canCarry(stroke, glyph) || bridge.length > longestBridge)) stroke = undefined;

		if (glyph === looksOf(before[x])) {
			bridge += glyph.value;
			continue;
		}

		if (stroke) stroke.text += bridge + glyph.value;
		else
			strokes.push(
				(stroke = {x, y, text: glyph.value, pen: glyph === blank ? undefined : glyph.styles}),
			);
		bridge = '';
	}

	return strokes;
}
