import {adjacent, type Board, Tile} from './board.js';
import {Command} from './commands.js';
import {type Cell, directions, turn} from './geometry.js';

export const unreachable = -1;

/** Breadth-first search of one board. It is reused, so a search costs only the cells it reaches. */
export class Flood {
	/** For each cell, the fewest steps from a source of the last search, if that reached it. */
	readonly distances: Int32Array;
	/** For each cell reached, the index of the direction that led into it. */
	readonly #ways: Uint8Array;
	readonly #queue: Int32Array;
	#reached = 0;

	/** Unless `canEnter` says otherwise, it goes where the player can. */
	constructor(
		readonly board: Board,
		private readonly canEnter = (cell: Cell) => board.tiles[cell]! < Tile.door,
	) {
		this.distances = new Int32Array(board.tiles.length).fill(unreachable);
		this.#ways = new Uint8Array(board.tiles.length);
		this.#queue = new Int32Array(board.tiles.length);
	}

	/** How many cells have a distance so far. */
	get reached(): number {
		return this.#reached;
	}

	/** Offers the cells within reach, nearest first, and returns the first that is accepted. */
	find(
		from: Cell | readonly Cell[],
		accept?: (cell: Cell, distance: number) => boolean,
	): Cell | undefined {
		const {distances} = this;
		const {width, wraps} = this.board;
		const area = distances.length;
		while (this.#reached > 0) distances[this.#queue[--this.#reached]!] = unreachable;
		for (const cell of typeof from === 'number' ? [from] : new Set(from)) {
			distances[cell] = 0;
			this.#queue[this.#reached++] = cell;
		}

		for (let head = 0; head < this.#reached; head++) {
			const cell = this.#queue[head]!;
			const distance = distances[cell]!;
			if (accept?.(cell, distance)) return cell;
			// The neighbours are spelt out, as this runs over a million cells before a game can start.
			const x = cell % width;
			if (cell >= width) this.#visit(cell - width, 0, distance);
			else if (wraps) this.#visit(cell - width + area, 0, distance);
			if (x < width - 1) this.#visit(cell + 1, 1, distance);
			else if (wraps) this.#visit(cell - x, 1, distance);
			if (cell + width < area) this.#visit(cell + width, 2, distance);
			else if (wraps) this.#visit(x, 2, distance);
			if (x > 0) this.#visit(cell - 1, 3, distance);
			else if (wraps) this.#visit(cell + width - 1, 3, distance);
		}

		return undefined;
	}

	/** A shortest route to a cell that the last search reached, as steering commands. */
	routeTo(goal: Cell): string {
		const commands = [];
		for (let cell = goal; this.distances[cell]! > 0;) {
			const direction = directions[this.#ways[cell]!]!;
			commands.push(Command[direction]);
			cell = adjacent(this.board, cell, turn(direction, 2))!;
		}

		return commands.reverse().join('');
	}

	#visit(cell: Cell, way: number, distanceSoFar: number): void {
		if (this.distances[cell] !== unreachable || !this.canEnter(cell)) return;
		this.distances[cell] = distanceSoFar + 1;
		this.#ways[cell] = way;
		this.#queue[this.#reached++] = cell;
	}
}

/** For every cell, the fewest steps from any of the sources. */
export function distancesFrom(
	board: Board,
	sources: readonly Cell[],
	canEnter?: (cell: Cell) => boolean,
): Int32Array {
	const flood = new Flood(board, canEnter);
	flood.find(sources);
	return flood.distances;
}
