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
};

export type PlayerPiece = Piece & {readonly facing: Direction};

export type Tint = 'red' | 'pink' | 'cyan' | 'orange';

export type GhostPiece = Piece & {
	readonly tint: Tint;
	/** `flashing` is the bright beat of an edible ghost that is about to recover. */
	readonly mood: 'hunting' | 'edible' | 'flashing' | 'eaten';
};

/** A state as the front ends see it. Making one costs nothing: ground is looked up cell by cell. */
export type View = {
	readonly board: Board;
	readonly cookies: CellSet;
	readonly player: PlayerPiece;
	/** They are drawn over the player, and later ones over earlier ones. */
	readonly ghosts: readonly GhostPiece[];
	/** The way out, in a game that has one. */
	readonly exit?: Cell;
	/** One ASCII character for each ground that this game has. */
	readonly letters: Readonly<Partial<Record<Ground, string>>>;
	groundAt(cell: Cell): Ground;
};

/** A note on a cell, which the screen draws beside whatever is there. */
export type Mark = {readonly cell: Cell; readonly kind: 'next' | 'danger' | 'hint'};

const space = 32;

/** The whole board in letters, a row to a string, with cells one space apart. */
export function letterRows(view: View): string[] {
	const {board, letters} = view;
	const pieces = [view.player, ...view.ghosts];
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
