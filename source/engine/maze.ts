import {type Board, emptyBoard, Tile} from './board.js';
import {type Cell, cellAt} from './geometry.js';

/**
 * A maze in the one form that games and records use, whatever file it came from. Its rows are of
 * equal length, and hold `%` wall, `.` cookie, `o` power cookie, `-` door, `P` player, `G` ghost
 * and spaces.
 */
export type Maze = {readonly name: string; readonly rows: readonly string[]};

/** A board, and where the pieces start on it. */
export type Layout = {readonly board: Board; readonly player: Cell; readonly ghosts: Cell[]};

export const mazeTiles: Readonly<Record<string, number>> = {
	' ': Tile.floor,
	P: Tile.floor,
	G: Tile.floor,
	'.': Tile.cookie,
	o: Tile.power,
	'-': Tile.door,
	'%': Tile.wall,
};

export function layoutOf(rows: Maze['rows']): Layout {
	const board = emptyBoard({width: rows[0]!.length, height: rows.length}, true);
	const ghosts = [];
	let player = 0;
	for (const [y, row] of rows.entries()) {
		for (let x = 0; x < row.length; x++) {
			const cell = cellAt(board, x, y);
			const symbol = row[x]!;
			board.tiles[cell] = mazeTiles[symbol]!;
			if (symbol === 'P') player = cell;
			if (symbol === 'G') ghosts.push(cell);
		}
	}

	return {board, player, ghosts};
}
