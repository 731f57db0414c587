import {type Board, Tile} from '../engine/board.js';
import type {Flood} from '../engine/distances.js';
import {type Cell, pointOf} from '../engine/geometry.js';

/** A cell that a route must visit, as its index in a list of them. Routes start at stop 0. */
export type Stop = number;

/** The fewest steps between two stops, which is the same both ways. */
export type Distance = (from: Stop, to: Stop) => number;

const mostTableStops = 2000;
const mostTableNodes = 20_000_000;

/** On such a board the way between two cells is as long as their rows and columns apart. */
const isBare = ({wraps, tiles}: Board) =>
	!wraps && !tiles.includes(Tile.wall) && !tiles.includes(Tile.door);

/** There is no answer for a maze with too many stops to search from each of them. */
export function distancesBetween(flood: Flood, cells: readonly Cell[]): Distance | undefined {
	const {board} = flood;
	if (isBare(board)) {
		const xs = Int16Array.from(cells, cell => pointOf(board, cell).x);
		const ys = Int16Array.from(cells, cell => pointOf(board, cell).y);
		return (from, to) => Math.abs(xs[from]! - xs[to]!) + Math.abs(ys[from]! - ys[to]!);
	}

	const count = cells.length;
	if (count > mostTableStops || count * board.tiles.length > mostTableNodes) return undefined;

	const table = new Int32Array(count * count);
	findNeighbours(flood, cells, count - 1, (from, to, distance) => {
		table[from * count + to] = distance;
	});
	return (from, to) => table[from * count + to]!;
}

/** How many of the stops nearest to each are worth trying beside it. */
export const neighbourCount = 8;

/** For each stop in turn, its `neighbourCount` nearest others, nearest first. */
export function neighboursOf(flood: Flood, cells: readonly Cell[]): Int32Array {
	const neighbours = new Int32Array(cells.length * neighbourCount);
	let filled = 0;
	findNeighbours(flood, cells, neighbourCount, (_, to) => {
		neighbours[filled++] = to;
	});
	return neighbours;
}

function findNeighbours(
	flood: Flood,
	cells: readonly Cell[],
	count: number,
	onFound: (from: Stop, to: Stop, distance: number) => void,
): void {
	const stopAt = new Int32Array(flood.board.tiles.length).fill(-1);
	for (const [stop, cell] of cells.entries()) stopAt[cell] = stop;

	for (const [from, start] of cells.entries()) {
		let found = 0;
		flood.find(start, (cell, distance) => {
			if (distance === 0 || stopAt[cell] === -1) return false;
			onFound(from, stopAt[cell]!, distance);
			return ++found === count;
		});
	}
}
