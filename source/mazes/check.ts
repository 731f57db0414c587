import {isCookie, longestSide} from '../engine/board.js';
import {distancesFrom, unreachable} from '../engine/distances.js';
import {type Point, pointOf} from '../engine/geometry.js';
import {layoutOf, mazeTiles} from '../engine/maze.js';

/** Why some rows are no maze, and which cell is to blame if one is. */
export type MazeFault = {readonly cause: string; readonly x?: number; readonly y?: number};

/** Names the character by its number too, unless anyone can see what it is. */
export function unknownCharacter(row: string, x: number): string {
	const code = row.codePointAt(x)!;
	const quoted = `unknown character "${String.fromCodePoint(code)}"`;
	const number = code.toString(16).toUpperCase().padStart(4, '0');
	return /[!-~]/.test(row[x]!) ? quoted : `${quoted} (U+${number})`;
}

export function sizeFault(rows: readonly string[]): MazeFault | undefined {
	const width = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
	if (width === 0) return {cause: 'it is empty'};
	if (width <= longestSide && rows.length <= longestSide) return undefined;
	const limit = `${longestSide}x${longestSide}`;
	return {cause: `it is ${width}x${rows.length}, and the largest maze is ${limit}`};
}

function symbolFault(rows: readonly string[]): MazeFault | undefined {
	let hasPlayer = false;
	for (const [y, row] of rows.entries()) {
		if (row.length !== rows[0]!.length) return {cause: 'its rows differ in length', y};
		for (let x = 0; x < row.length; x++) {
			if (mazeTiles[row[x]!] === undefined) return {cause: unknownCharacter(row, x), x, y};
			if (row[x] !== 'P') continue;
			if (hasPlayer) return {cause: 'it has a second player', x, y};
			hasPlayer = true;
		}
	}

	return hasPlayer ? undefined : {cause: 'it has no player'};
}

/** The first thing that keeps these rows from being a `Maze`'s. */
export const mazeFault = (rows: readonly string[]): MazeFault | undefined =>
	sizeFault(rows) ?? symbolFault(rows);

/** Where the dots are that the player can't reach. A maze that kept one could never be cleared. */
export function strandedDots(rows: readonly string[]): Point[] {
	const {board, player} = layoutOf(rows);
	const distances = distancesFrom(board, [player]);
	const stranded: Point[] = [];
	for (let cell = 0; cell < distances.length; cell++) {
		if (isCookie(board.tiles[cell]!) && distances[cell] === unreachable)
			stranded.push(pointOf(board, cell));
	}

	return stranded;
}
