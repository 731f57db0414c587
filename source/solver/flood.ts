import {type Board, stepFrom} from '../engine/board.js';
import {Command} from '../engine/commands.js';
import {type Cell, directions, turn} from '../engine/geometry.js';

const unreached = 0;
const origin = directions.length + 1;

/** Breadth-first search of one board. It is reused, so a search costs only the cells it reaches. */
export class Flood {
	/** For each cell reached, one more than the index of the direction that led into it. */
	private readonly entries: Uint8Array;
	private readonly queue: Int32Array;
	private reached = 0;

	constructor(readonly board: Board) {
		this.entries = new Uint8Array(board.tiles.length);
		this.queue = new Int32Array(board.tiles.length);
	}

	/** Offers the cells within reach, nearest first, and returns the first that is accepted. */
	find(from: Cell, accept: (cell: Cell, distance: number) => boolean): Cell | undefined {
		const {board, entries, queue} = this;
		while (this.reached > 0) entries[queue[--this.reached]!] = unreached;
		entries[from] = origin;
		queue[this.reached++] = from;

		for (let head = 0, distance = 0; head < this.reached; distance++) {
			for (const ringEnd = this.reached; head < ringEnd; head++) {
				const cell = queue[head]!;
				if (accept(cell, distance)) return cell;
				for (let index = 0; index < directions.length; index++) {
					const next = stepFrom(board, cell, directions[index]!);
					if (next === undefined || entries[next] !== unreached) continue;
					entries[next] = index + 1;
					queue[this.reached++] = next;
				}
			}
		}

		return undefined;
	}

	/** A shortest route to a cell that the last `find` reached. */
	routeTo(goal: Cell): string {
		const commands = [];
		for (let cell = goal; this.entries[cell] !== origin;) {
			const direction = directions[this.entries[cell]! - 1]!;
			commands.push(Command[direction]);
			cell = stepFrom(this.board, cell, turn(direction, 2))!;
		}

		return commands.reverse().join('');
	}
}
