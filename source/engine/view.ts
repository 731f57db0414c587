import type {Board} from './board.js';
import type {CellSet} from './cell-set.js';
import {type Cell, cellAt, type Direction} from './geometry.js';

/** What lies in a cell, under any piece. */
export type Ground = 'floor' | 'unvisited' | 'wall' | 'door' | 'exit' | 'cookie' | 'power';

export type Piece = {
	readonly cell: Cell;
	readonly name: string;
	/** One ASCII character, which alone must tell this piece from the others. */
	readonly letter: string;
	/** Where it looks. In real time, that is also the way of its last step. */
	readonly facing: Direction;
	/** How far short of its cell it is drawn, from 0 to 1. A slow step takes more than a tick. */
	readonly lag?: number;
};

export type Tint = 'red' | 'pink' | 'cyan' | 'orange';

export type GhostPiece = Piece & {
	readonly tint: Tint;
	/** `flashing` is the bright beat of an edible ghost that is about to recover. */
	readonly mood: 'hunting' | 'edible' | 'flashing' | 'eaten';
	/** Whether it is waiting in the ghosts' house. */
	readonly isHome?: boolean;
};

/** A state as the front ends see it. Making one costs nothing: ground is looked up cell by cell. */
export type View = {
	readonly board: Board;
	readonly cookies: CellSet;
	readonly player: Piece;
	/** Later ones are drawn over earlier ones. */
	readonly ghosts: readonly GhostPiece[];
	/** The way out, in a game that has one. */
	readonly exit?: Cell;
	/** In real time: the number of the tick, and of the level. */
	readonly tick?: number;
	readonly level?: number;
	/** What the game holds still to show, once the pieces have arrived. */
	readonly interlude?: 'caught' | 'cleared' | 'meal';
	/** Something extra to eat, which comes and goes. */
	readonly fruit?: Pick<Piece, 'cell' | 'name' | 'letter'>;
	/** Points just won, to show where that happened. */
	readonly prize?: {readonly cell: Cell; readonly points: number};
	/** One ASCII character for each ground that this game has. */
	readonly letters: Readonly<Partial<Record<Ground, string>>>;
	groundAt(cell: Cell): Ground;
};

/** A note on a cell, which the screen draws under whatever is there. */
export type Mark = {
	readonly cell: Cell;
	/**
	 * A ghost goes to a `next` cell on this move, and stays on a `rest` cell. Every jump of the Ghost
	 * ends on a `landing` cell.
	 */
	readonly kind: 'next' | 'rest' | 'landing' | 'danger' | 'hint' | 'exit' | 'taken';
	/** For those three kinds, the ghost's index in the view's `ghosts`. */
	readonly ghost?: number;
	/** The player's steps after which the ghost does this. It is absent if every step leads to it. */
	readonly after?: readonly Direction[];
};

/** A way over the board, to draw under the pieces: the player's own, or a better one. */
export type Route = {
	readonly kind: 'taken' | 'better';
	/** Each cell in turn, from the first. */
	readonly cells: readonly Cell[];
	/** The cells in which the player eats a cookie, in that order. */
	readonly cookies: readonly Cell[];
};

/** Whether a ghost has caught the player. */
export const isCaptor = ({cell, mood}: GhostPiece, {player}: View): boolean =>
	cell === player.cell && mood === 'hunting';

export const hasPieceAt = ({player, ghosts}: View, cell: Cell): boolean =>
	player.cell === cell || ghosts.some(ghost => ghost.cell === cell);

const space = 32;

/** The whole board in letters, a row to a string, with cells one space apart. */
export function letterRows(view: View): string[] {
	const {board, letters} = view;
	// Only a ghost that has caught the player is shown in his place.
	const pieces = [
		...(view.fruit ? [view.fruit] : []),
		...view.ghosts,
		view.player,
		...view.ghosts.filter(ghost => isCaptor(ghost, view)),
	];
	// Character codes make one flat string a row, where joining letters would make one a cell.
	const codes: number[] = Array.from(new Uint8Array(board.width * 2 - 1).fill(space));
	const rows = [];
	for (let y = 0; y < board.height; y++) {
		const first = cellAt(board, 0, y);
		for (let x = 0; x < board.width; x++) {
			codes[x * 2] = letters[view.groundAt(first + x)]!.charCodeAt(0);
		}

		for (const {cell, letter} of pieces) {
			const x = cell - first;
			if (x >= 0 && x < board.width) codes[x * 2] = letter.charCodeAt(0);
		}

		rows.push(String.fromCharCode(...codes));
	}

	return rows;
}
