import {type Cell, type Direction, offsets, type Size} from './geometry.js';

export const longestSide = 1000;

/** The player can enter every tile that comes before `door`, and searches rely on that order. */
export const Tile = {floor: 0, cookie: 1, power: 2, door: 3, wall: 4} as const;

export const isCookie = (tile: number): boolean => tile === Tile.cookie || tile === Tile.power;

/** The board as it was dealt. It is never written again, so every state of a game shares it. */
export type Board = Size & {
	readonly tiles: Uint8Array;
	/** Whether a step off an edge comes back on the other side. */
	readonly wraps: boolean;
};

export const emptyBoard = ({width, height}: Size, wraps = false): Board => ({
	width,
	height,
	wraps,
	tiles: new Uint8Array(width * height),
});

/** The next cell that way, whatever stands in it. There is none past an edge that doesn't wrap. */
export function adjacent(board: Board, cell: Cell, direction: Direction): Cell | undefined {
	const {width, height} = board;
	const offset = offsets[direction];
	const x = (cell % width) + offset.x;
	const y = Math.floor(cell / width) + offset.y;
	if (x >= 0 && x < width && y >= 0 && y < height) return y * width + x;
	return board.wraps ? ((y + height) % height) * width + ((x + width) % width) : undefined;
}

/** Where the player's step lands, unless a wall, a ghosts' door or an edge blocks it. */
export function stepFrom(board: Board, cell: Cell, direction: Direction): Cell | undefined {
	const next = adjacent(board, cell, direction);
	if (next === undefined) return undefined;
	const tile = board.tiles[next];
	return tile === Tile.wall || tile === Tile.door ? undefined : next;
}
