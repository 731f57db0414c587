import {adjacent, type Board} from '../../engine/board.js';
import {
	type Cell,
	cellAt,
	type Direction,
	directions,
	type Point,
	pointOf,
	squaredDistance,
} from '../../engine/geometry.js';
import {seededRandom} from '../../engine/random.js';
import type {GhostPiece} from '../../engine/view.js';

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
export type Scene = {
	readonly board: Board;
	readonly seed: number;
	/** The number of the move being played, from 1. */
	readonly move: number;
	readonly player: Player;
	/** All of them, this one included. Those before it have already moved. */
	readonly ghosts: readonly Ghost[];
};

export const movesPerJump = 10;

/** Patrols up the board and along the top, and jumps on every tenth move. */
export class Ghost extends Character {
	get name() {
		return 'Ghost';
	}

	get letter() {
		return 'G';
	}

	get tint(): GhostPiece['tint'] {
		return 'red';
	}

	nextCell({board, seed, move}: Scene): Cell {
		if (move % movesPerJump === 0) {
			const random = seededRandom(seed, move);
			return cellAt(board, 1 + random(board.width - 2), 1 + random(board.height - 2));
		}

		const {x, y} = pointOf(board, this.cell);
		if (y > 1) return cellAt(board, x, y - 1);
		if (x > 1) return cellAt(board, x - 1, y);
		return cellAt(board, board.width - 2, board.height - 2);
	}

	/** The same kind of ghost, in another cell. */
	at(cell: Cell): this {
		return new (this.constructor as new (cell: Cell) => this)(cell);
	}
}

/** Hunts the player at half speed, through inner walls. */
export class Spooky extends Ghost {
	override get name() {
		return 'Spooky';
	}

	override get letter() {
		return 'S';
	}

	override get tint(): GhostPiece['tint'] {
		return 'pink';
	}

	override nextCell({board, move, player, ghosts}: Scene): Cell {
		const isTaken = (cell: Cell) => ghosts.some(other => other !== this && other.cell === cell);
		// It steps aside on an odd move too if it would be hidden under the Ghost.
		if (move % 2 === 1 && !isTaken(this.cell)) return this.cell;

		const prey = pointOf(board, player.cell);
		let best = this.cell;
		let least = Infinity;
		for (const direction of directions) {
			const cell = adjacent(board, this.cell, direction)!;
			const point = pointOf(board, cell);
			const distance = squaredDistance(point, prey);
			if (distance < least && isInsideBorder(board, point) && !isTaken(cell)) {
				best = cell;
				least = distance;
			}
		}

		return best;
	}
}

const isInsideBorder = ({width, height}: Board, {x, y}: Point) =>
	x > 0 && y > 0 && x < width - 1 && y < height - 1;
