import {type Board, emptyBoard, Tile} from '../../engine/board.js';
import {
	type Cell,
	cellAt,
	type Direction,
	directions,
	offsets,
	type Size,
} from '../../engine/geometry.js';
import type {Layout} from '../../engine/maze.js';
import {type Random, seededRandom} from '../../engine/random.js';

/**
 * Where the corridors of a maze's left half run, before any is walled up. Between them stand
 * rectangular blocks. The last column of blocks straddles the middle, and is its own mirror image.
 */
type Lattice = {
	/** The x of each vertical corridor, and then of the last one's mirror image. */
	readonly xs: readonly number[];
	/** The y of each horizontal corridor. */
	readonly ys: readonly number[];
	/** The index in `ys` of the corridor that leads from the tunnel to the side of the house. */
	readonly middle: number;
};

/** The house and its ring, with one block beside, above and below them. */
export const smallestMaze: Size = {width: 15, height: 11};

/** Lines from `first` to `last` inclusive, at least 2 and at most `widest` apart. */
function spread(first: number, last: number, widest: number, random: Random): number[] {
	const lines = [first];
	for (let line = first; line < last;) {
		const next = line + 2 + random(widest - 1);
		if (next > last || next === last - 1) continue;
		lines.push(next);
		line = next;
	}

	return lines;
}

function drawLattice({width, height}: Size, random: Random): Lattice {
	// The middle blocks are one cell wide, or two if the width is even.
	const innermost = Math.floor((width - 3) / 2);
	const tunnel = Math.floor((height - 1) / 2);
	const above = spread(1, tunnel - 2, 3, random);
	return {
		xs: [...spread(1, innermost - 3, 4, random), innermost, width - 1 - innermost],
		ys: [...above, tunnel, ...spread(tunnel + 2, height - 2, 3, random)],
		middle: above.length,
	};
}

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
function joinBlocks(board: Board, {xs, ys, middle}: Lattice, random: Random): void {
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

/** On a large board, power cookies repeat after this many corridors each way. */
const powerSpacing = 8;

function carveCorridors(board: Board, {xs, ys}: Lattice): void {
	const {tiles} = board;
	tiles.fill(Tile.wall);
	for (const y of ys)
		tiles.fill(Tile.cookie, cellAt(board, 1, y), cellAt(board, board.width - 1, y));
	for (let y = 1; y < board.height - 1; y++) {
		for (const x of xs) tiles[cellAt(board, x, y)] = Tile.cookie;
	}
}

/** The house stands in a ring of bare corridor, level with the tunnel, with its door on top. */
function buildHouse(board: Board, {xs, ys, middle}: Lattice): void {
	const ring = xs.at(-3)!;
	const tunnel = ys[middle]!;
	const paint = (tile: number, left: number, y: number) =>
		board.tiles.fill(tile, cellAt(board, left, y), cellAt(board, board.width - left, y));

	for (let y = tunnel - 2; y <= tunnel + 2; y++) paint(Tile.floor, ring, y);
	for (let y = tunnel - 1; y <= tunnel + 1; y++) paint(Tile.wall, ring + 1, y);
	paint(Tile.floor, ring + 2, tunnel);
	paint(Tile.door, ring + 4, tunnel - 1);
	board.tiles.fill(Tile.floor, cellAt(board, 0, tunnel), cellAt(board, xs[1]!, tunnel));
}

/** Junctions are never walled up, so power cookies go there: near each corner, at the least. */
function placePower(board: Board, {xs, ys, middle}: Lattice): void {
	for (let column = 0; column < xs.length - 3; column += powerSpacing) {
		const x = xs[column]!;
		for (let row = 1; row < middle; row += powerSpacing) {
			board.tiles[cellAt(board, x, ys[row]!)] = Tile.power;
		}

		for (let row = ys.length - 2; row > middle; row -= powerSpacing) {
			board.tiles[cellAt(board, x, ys[row]!)] = Tile.power;
		}
	}
}

function mirrorLeftHalf({width, tiles}: Board): void {
	for (let first = 0; first < tiles.length; first += width) {
		for (let x = 0; x < width >> 1; x++) tiles[first + width - 1 - x] = tiles[first + x]!;
	}
}

/** A symmetric, connected maze with no dead ends, of any size from `smallestMaze` up. */
export function generateMaze(size: Size, seed: number, level = 1): Layout {
	const random = seededRandom(seed, level - 1);
	const lattice = drawLattice(size, random);
	const board = emptyBoard(size, true);
	carveCorridors(board, lattice);
	buildHouse(board, lattice);
	joinBlocks(board, lattice, random);
	placePower(board, lattice);
	mirrorLeftHalf(board);

	const [left, right] = lattice.xs.slice(-2) as [number, number];
	const tunnel = lattice.ys[lattice.middle]!;
	return {
		board,
		player: cellAt(board, left + 1, tunnel + 2),
		ghosts: [left, right, left - 1, right + 1].map(x => cellAt(board, x, tunnel)),
	};
}
