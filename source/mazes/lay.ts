import {sizeFault, unknownCharacter} from './check.js';
import type {Parsed} from './parsed.js';

/** A file may have one wall too many in a row of walls, which would add a column to every row. */
function widthOf(rows: readonly string[]): number {
	const [longest = '', second = '', third] = rows.toSorted((a, b) => b.length - a.length);
	const overhangs = longest.length === second.length + 1 && /^%+$/.test(longest);
	return overhangs && third !== undefined ? second.length : longest.length;
}

/**
 * The format states no size, so only the border shows that a file was cut off: a maze that opens
 * with a wall, tunnels apart, must close with one. Gives the first column that is left open.
 */
function gapInBottomWall(rows: readonly string[]): number | undefined {
	const top = rows[0]!.split('');
	const isBorder = top.filter(symbol => symbol === '%').length > top.length * 0.75;
	const gap = top.findIndex((symbol, x) => symbol === '%' && rows.at(-1)![x] !== '%');
	return isBorder && gap !== -1 ? gap : undefined;
}

/** Reads a Berkeley layout: a picture of the maze, in which `#` may stand for `%`. */
export function readLay(lines: readonly string[]): Parsed {
	const isDrawn = (line: string) => line.trim() !== '';
	const first = lines.findIndex(isDrawn);
	const drawn = lines.slice(first, lines.findLastIndex(isDrawn) + 1);
	const placeOf = (x: number, y: number) => ({line: first + y + 1, column: x + 1});

	// Editors add and strip spaces at the ends of lines, so they can't count towards the width.
	const ragged = drawn.map(line => line.trimEnd().replaceAll('#', '%'));
	for (const [y, row] of ragged.entries()) {
		if (drawn[y] === '') return {cause: 'an empty line splits it', place: {line: first + y + 1}};
		const x = row.search(/[^%.oPG\d ]/);
		if (x !== -1) {
			const cause = `${unknownCharacter(row, x)}; a layout has % # . o P G, digits and spaces`;
			return {cause, place: placeOf(x, y)};
		}
	}

	const width = widthOf(ragged);
	const cropped = ragged.map(row => row.slice(0, width));
	// Checked before padding, which would multiply one long row by many short ones.
	const oversize = sizeFault(cropped);
	if (oversize) return oversize;

	// Digits mark the agents of a game for teams, in which the first is the player.
	const firstAgent = cropped.some(row => row.includes('P')) ? 'G' : 'P';
	const rows = cropped.map(row =>
		row.replaceAll(/\d/g, digit => (digit === '1' ? firstAgent : 'G')).padEnd(width),
	);
	const gap = gapInBottomWall(rows);
	if (gap === undefined) return {rows, placeOf};
	const cause = 'it looks cut off, as its last row lacks the wall that its first row has';
	return {cause, place: placeOf(gap, rows.length - 1)};
}
