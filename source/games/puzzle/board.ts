import {emptyBoard, Tile} from '../../engine/board.js';
import {
	type Cell,
	cellAt,
	formatSize,
	type Point,
	pointOf,
	type Size,
} from '../../engine/geometry.js';
import type {Puzzle} from '../../engine/setup.js';
import {plural} from '../../engine/text.js';
import {Player} from '../characters.js';
import {type CookieState, firstState} from '../pac-cookie/game.js';
import {isInsideBorder, PatrolGhost, Spooky} from '../pac-cookie/ghosts.js';

export const leastSize: Size = {width: 4, height: 3};
/** With these limits, the solver can name any position by one exact number. */
export const mostSize: Size = {width: 20, height: 20};
const mostGhosts = 3;

/** Why a puzzle can't be played, and the cell or the field that is to blame if one is. */
export type Fault = {readonly cause: string; readonly at?: Point | 'target' | 'landing'};

/** People count from 1, at the top left corner of the border. */
export const wordPoint = ({x, y}: Point): string => `column ${x + 1}, row ${y + 1}`;

export const sizeOf = ({rows}: Pick<Puzzle, 'rows'>): Size => ({
	width: rows[0]!.length,
	height: rows.length,
});

/** Every cell that holds one of the letters, in reading order. */
export function cellsWith({rows}: Pick<Puzzle, 'rows'>, letters: string): Cell[] {
	const all = rows.join('');
	const cells = [];
	for (let cell = 0; cell < all.length; cell++) if (letters.includes(all[cell]!)) cells.push(cell);
	return cells;
}

/** The cells of the border that are no wall. A sound puzzle has one, which is its exit. */
export function gapsOf(puzzle: Puzzle): Cell[] {
	const size = sizeOf(puzzle);
	return cellsWith(puzzle, ' *PGS').filter(cell => !isInsideBorder(size, pointOf(size, cell)));
}

export function startPuzzle(puzzle: Puzzle): CookieState {
	const {landing, target} = puzzle;
	const board = emptyBoard(sizeOf(puzzle));
	for (const cell of cellsWith(puzzle, 'H')) board.tiles[cell] = Tile.wall;
	for (const cell of cellsWith(puzzle, '*')) board.tiles[cell] = Tile.cookie;
	const player = new Player(cellsWith(puzzle, 'P')[0]!, 'right');
	const ghosts = [
		...cellsWith(puzzle, 'G').map(
			cell => new PatrolGhost(cell, {landing: cellAt(board, landing!.x, landing!.y)}),
		),
		...cellsWith(puzzle, 'S').map(cell => new Spooky(cell)),
	];
	return firstState({board, exit: gapsOf(puzzle)[0]!, seed: 0, player, ghosts}, () => target);
}

function shapeFault({rows}: Puzzle): Fault | undefined {
	if (rows.length === 0) return {cause: 'it has no board'};
	const size = sizeOf({rows});
	const tooMuch = (most: Size, than: Size) => than.width > most.width || than.height > most.height;
	if (tooMuch(mostSize, size) || tooMuch(size, leastSize)) {
		const range = `${formatSize(leastSize)} to ${formatSize(mostSize)}`;
		return {cause: `it is ${formatSize(size)}, and a puzzle is from ${range}`};
	}

	for (const [y, row] of rows.entries()) {
		const x = row.search(/[^H*PGS ]/);
		if (x !== -1) {
			const letter = String.fromCodePoint(row.codePointAt(x)!);
			return {cause: `"${letter}" is not one of H, *, P, G, S and space`, at: {x, y}};
		}

		if (row.length !== size.width) {
			const cause = `this row has ${plural(row.length, 'cell')}, and the first has ${size.width}`;
			return {cause, at: {x: Math.min(row.length, size.width), y}};
		}
	}

	return undefined;
}

function borderFault(puzzle: Puzzle): Fault | undefined {
	const size = sizeOf(puzzle);
	const gaps = gapsOf(puzzle).map(cell => pointOf(size, cell));
	const piece = gaps.find(({x, y}) => 'PGS'.includes(puzzle.rows[y]![x]!));
	if (piece) return {cause: 'a piece stands in the border', at: piece};
	const corner = gaps.find(({x, y}) => x % (size.width - 1) === 0 && y % (size.height - 1) === 0);
	if (corner) return {cause: 'a corner is not a wall', at: corner};
	const [exit, second] = gaps;
	if (!exit) return {cause: 'it has no exit, which is a gap in the border'};
	const cause = `the border has a second gap, after the one in ${wordPoint(exit)}`;
	return second && {cause, at: second};
}

function pieceFault(puzzle: Puzzle): Fault | undefined {
	if (cellsWith(puzzle, 'P').length === 0) return {cause: 'it has no player, P'};
	for (const [letters, most, cause] of [
		['P', 1, 'it has a second player'],
		['G', 1, 'it has a second Ghost'],
		['GS', mostGhosts, `it has more than ${mostGhosts} ghosts`],
	] as const) {
		const extra = cellsWith(puzzle, letters)[most];
		if (extra !== undefined) return {cause, at: pointOf(sizeOf(puzzle), extra)};
	}

	return undefined;
}

function targetFault(puzzle: Puzzle): Fault | undefined {
	const {target} = puzzle;
	const cookies = cellsWith(puzzle, '*').length;
	if (cookies === 0) return {cause: 'it has no cookie, *'};
	if (Number.isInteger(target) && target >= 0 && target <= cookies) return undefined;
	return {cause: `the target is ${target}, but it has ${plural(cookies, 'cookie')}`, at: 'target'};
}

function landingFault(puzzle: Puzzle): Fault | undefined {
	const {landing} = puzzle;
	const size = sizeOf(puzzle);
	const [ghost] = cellsWith(puzzle, 'G');
	if (ghost === undefined)
		return landing && {cause: 'it has a landing cell but no Ghost, G', at: 'landing'};
	if (!landing) {
		const cause = 'the Ghost needs a line such as "Landing: column 2, row 2"';
		return {cause, at: pointOf(size, ghost)};
	}

	if (Object.values(landing).every(Number.isInteger) && isInsideBorder(size, landing))
		return undefined;
	const range = `columns 2 to ${size.width - 1} and rows 2 to ${size.height - 1}`;
	return {cause: `the landing cell must be inside the border, in ${range}`, at: 'landing'};
}

export const faultOf = (puzzle: Puzzle): Fault | undefined =>
	shapeFault(puzzle) ??
	borderFault(puzzle) ??
	pieceFault(puzzle) ??
	targetFault(puzzle) ??
	landingFault(puzzle);
