import {type Board, Tile} from './board.js';
import type {Cell} from './geometry.js';

export const unreachable = -1;

/**
 * For every cell of a maze, the fewest steps from any source. The neighbours are spelt out, as
 * this runs over a million cells before a game can start.
 */
export function distancesFrom(
	{width, tiles}: Board,
	sources: readonly Cell[],
	walker: 'player' | 'ghost',
	/** Filled in place. The search enters no cell that has a distance already. */
	distances = new Int32Array(tiles.length).fill(unreachable),
): Int32Array {
	const area = tiles.length;
	const barrier = walker === 'player' ? Tile.door : Tile.wall;
	const queue = new Int32Array(area);
	let queued = 0;

	function visit(cell: Cell, distance: number) {
		if (distances[cell] !== unreachable || tiles[cell]! >= barrier) return;
		distances[cell] = distance;
		queue[queued++] = cell;
	}

	for (const cell of new Set(sources)) {
		distances[cell] = 0;
		queue[queued++] = cell;
	}

	for (let index = 0; index < queued; index++) {
		const cell = queue[index]!;
		const distance = distances[cell]! + 1;
		const x = cell % width;
		visit(cell < width ? cell - width + area : cell - width, distance);
		visit(cell + width >= area ? x : cell + width, distance);
		visit(x === 0 ? cell + width - 1 : cell - 1, distance);
		visit(x === width - 1 ? cell - x : cell + 1, distance);
	}

	return distances;
}
