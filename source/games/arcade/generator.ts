import {type Board, emptyBoard, Tile} from '../../engine/board.js';
import {cellAt, type Size} from '../../engine/geometry.js';
import type {Layout} from '../../engine/maze.js';
import {seededRandom} from '../../engine/random.js';
import {drawLattice, type Lattice} from './lattice.js';
import {joinBlocks} from './walls.js';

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
