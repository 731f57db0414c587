import {type Board, Tile} from '../../engine/board.js';
import {type CellSet, cookiesOn, membersBetween} from '../../engine/cell-set.js';
import type {Cell} from '../../engine/geometry.js';
import {distancesFrom} from '../../engine/maze-distances.js';
import type {Layout} from '../../engine/maze.js';

/** All that a game works out once, so that no tick has to search the board. */
export type Arena = {
	readonly board: Board;
	/** The cookies that each level starts with. */
	readonly cookies: CellSet;
	readonly playerStart: Cell;
	readonly homes: readonly Cell[];
	/** Steps to the nearest home, which lead an eaten ghost back. */
	readonly toHome: Int32Array;
	/** Steps to where the player has to go, which lead a ghost out of any house, door or none. */
	readonly toOutside: Int32Array;
};

/** A door this near a home is the house's own. Others are the ghosts' short cuts. */
const houseDepth = 4;

export const isHouseDoor = ({board, toHome}: Arena, cell: Cell): boolean =>
	board.tiles[cell] === Tile.door && toHome[cell]! <= houseDepth;

export function arenaOf({board, player, ghosts}: Layout): Arena {
	const cookies = cookiesOn(board);
	const outside = membersBetween(cookies, 0, board.tiles.length - 1);
	outside.push(player);
	return {
		board,
		cookies,
		playerStart: player,
		homes: ghosts,
		toHome: distancesFrom(board, ghosts, 'ghost'),
		toOutside: distancesFrom(board, outside, 'ghost'),
	};
}
