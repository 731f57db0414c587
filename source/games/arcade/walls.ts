import {type Board, Tile} from '../../engine/board.js';
import {type Cell, cellAt, type Direction, directions, offsets} from '../../engine/geometry.js';
import type {Random} from '../../engine/random.js';
import type {Lattice} from './lattice.js';

/** Blocks that have been joined into one wall. */
type Shape = {blocks: number};

const mostBlocks = 4;
/** One block in this many may join the border. More would leave no way round the outside. */
const borderOdds = 5;

/** Walls up the corridor between two junctions, unless that would leave a dead end at either. */
function wallUp({width, tiles}: Board, first: Cell, last: Cell): boolean {
	const exits = (cell: Cell) =>
		[-width, 1, width, -1].filter(step => tiles[cell + step] !== Tile.wall).length;
	if (exits(first) < 3 || exits(last) < 3) return false;

	const step = last - first < width ? 1 : width;
	for (let cell = first + step; cell < last; cell += step) tiles[cell] = Tile.wall;
	return true;
}

/**
 * Joins the lattice's blocks into bars, Ls and Ts, by walling up corridors between them.
 *
 * Only a ring of wall can cut a maze in two. None can form, because a block joins a neighbour only
 * while it is alone. Working outwards from the middle keeps that true of the mirror image as well:
 * no shape can come back to the middle and meet its twin a second time.
 */
export function joinBlocks(board: Board, {xs, ys, middle}: Lattice, random: Random): void {
	const columns = xs.length - 1;
	const rows = ys.length - 1;
	const shapes = Array.from<Shape | undefined>({length: columns * rows});
	// A full shape takes no more blocks.
	const full = {blocks: mostBlocks};

	function wallUpSide(column: number, row: number, side: Direction): boolean {
		const corner = (right: boolean, low: boolean) =>
			cellAt(board, xs[column + Number(right)]!, ys[row + Number(low)]!);
		const first = corner(side === 'right', side === 'down');
		return wallUp(board, first, corner(side !== 'left', side !== 'up'));
	}

	function joinBorder(column: number, row: number, side: Direction): boolean {
		if (!wallUpSide(column, row, side)) return false;
		shapes[row * columns + column] = full;
		return true;
	}

	function join(column: number, row: number, side: Direction): boolean {
		const x = column + offsets[side].x;
		const y = row + offsets[side].y;
		if (x === columns) return false;
		if (x < 0 || y < 0 || y === rows) {
			return random(borderOdds) === 0 && joinBorder(column, row, side);
		}

		const shape = shapes[y * columns + x] ?? {blocks: 1};
		if (shape.blocks === mostBlocks || !wallUpSide(column, row, side)) return false;
		shape.blocks++;
		shapes[y * columns + x] = shape;
		shapes[row * columns + column] = shape;
		return true;
	}

	function joinColumn(column: number): void {
		for (let row = 0; row < rows; row++) {
			if (shapes[row * columns + column]) continue;
			const firstSide = random(4);
			directions.some((_, tried) => join(column, row, directions[(firstSide + tried) % 4]!));
		}
	}

	// The house's blocks are taken, and those beside the tunnel become its walls.
	for (const row of [middle - 1, middle]) {
		shapes.fill(full, (row + 1) * columns - 2, (row + 1) * columns);
		joinBorder(0, row, 'left');
	}

	joinColumn(columns - 1);
	joinColumn(columns - 2);
	// Mirrored, a shape in the middle is twice as wide, so it grows no wider than the house.
	for (let row = 1; row <= rows; row++) {
		const shape = shapes[row * columns - 1];
		if (shape) shape.blocks = mostBlocks;
	}

	for (let column = columns - 3; column >= 0; column--) joinColumn(column);
}
