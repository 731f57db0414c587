import type {Board} from '../engine/board.js';
import type {Cell, Direction} from '../engine/geometry.js';
import type {Tint} from '../engine/view.js';

/** Anyone who stands on the board. Characters never change: a move makes a new one. */
export abstract class Character {
	abstract readonly name: string;
	abstract readonly letter: string;

	constructor(readonly cell: Cell) {}
}

export class Player extends Character {
	readonly name = 'You';
	readonly letter = 'P';

	constructor(
		cell: Cell,
		readonly facing: Direction,
	) {
		super(cell);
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
	readonly ghosts: ReadonlyArray<Ghost<unknown>>;
};

/** `Status` is whatever a kind of ghost knows besides its cell. Most need none. */
export abstract class Ghost<Status = void> extends Character {
	abstract readonly tint: Tint;

	constructor(
		cell: Cell,
		readonly status: Status,
	) {
		super(cell);
	}

	abstract nextCell(surroundings: Surroundings): Cell;

	/** The same kind of ghost, in another cell. */
	at(cell: Cell, status: Status = this.status): this {
		return new (this.constructor as new (cell: Cell, status: Status) => this)(cell, status);
	}
}
