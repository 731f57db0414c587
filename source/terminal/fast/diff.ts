import type {Position} from './cursor.js';
import {type Glyph, type Style, plainStyle} from './style.js';

/** Text to write in one style. A change of blanks has none, since most known will do. */
export type Change = Position & {text: string; style: Style | undefined};

const blank = plainStyle.glyph(' ');

const looksOf = (glyph: Glyph | undefined) =>
	!glyph || (glyph.value === ' ' && glyph.styles.leavesSpacesBlank) ? blank : glyph;

/** Writing this many unchanged glyphs again costs no more than jumping over them. */
const longestBridge = 3;

function canCarry({style}: Change, glyph: Glyph): boolean {
	return glyph === blank ? (style?.leavesSpacesBlank ?? true) : glyph.styles === style;
}

/** The changes that turn one row of narrow glyphs into another. */
export function changesBetween(
	before: readonly Glyph[],
	after: readonly Glyph[],
	y: number,
	width: number,
): Change[] {
	const end = Math.min(width, Math.max(before.length, after.length));
	const changes: Change[] = [];
	let change: Change | undefined;
	let bridge = '';
	for (let x = 0; x < end; x++) {
		if (!change && before[x] === after[x]) continue;
		const glyph = looksOf(after[x]);
		if (change && (!canCarry(change, glyph) || bridge.length > longestBridge)) change = undefined;

		if (glyph === looksOf(before[x])) {
			bridge += glyph.value;
			continue;
		}

		if (change) change.text += bridge + glyph.value;
		else
			changes.push(
				(change = {x, y, text: glyph.value, style: glyph === blank ? undefined : glyph.styles}),
			);
		bridge = '';
	}

	return changes;
}
