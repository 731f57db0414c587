import type {Board} from '../engine/board.js';
import type {Cell, Direction} from '../engine/geometry.js';
import type {Tint} from '../engine/view.js';

/** Anyone who stands on the board. Characters never change: a move makes a new one. */
export abstract class Character {
	constructor(readonly cell: Cell) {}

	abstract get name(): string;
	abstract get letter(): string;
}

export class Player extends Character {
	constructor(
		cell: Cell,
		readonly facing: Direction,
	) {
		super(cell);
	}

	get name() {
		return 'You';
	}

	get letter() {
		return 'P';
	}
}

/** What a ghost knows when it picks its next cell. */
export type Surroundings = {
	readonly board: Board;
	readonly seed: number;
	/** The number of the move being played, from 1. */
	readonly move: number;
	readonly player: Player;
	/** All of them, this one included. Those before it have already moved. */
	readonly ghosts: readonly Ghost[];
};

/** `Status` is whatever else a kind of ghost remembers from move to move. */
export abstract class Ghost<Status = unknown> extends Character {
	constructor(
		cell: Cell,
		readonly status: Status,
	) {
		super(cell);
	}

	abstract get tint(): Tint;

	abstract nextCell(surroundings: Surroundings): Cell;

	/** The same kind of ghost, in another cell. */
	at(cell: Cell, status: Status = this.status): this {
		return new (this.constructor as new (cell: Cell, status: Status) => this)(cell, status);
	}
}
