import {adjacent, type Board, isCookie, Tile} from '../../engine/board.js';
import {type CellSet, cookiesOn} from '../../engine/cell-set.js';
import {distancesFrom, Flood} from '../../engine/distances.js';
import {type Cell, type Direction, directions, turn} from '../../engine/geometry.js';
import type {Layout} from '../../engine/maze.js';

/** All that a game works out once, so that ticks need not search the board again. */
export type Arena = {
	readonly board: Board;
	/** The cookies that each level starts with. */
	readonly cookies: CellSet;
	readonly playerStart: Cell;
	/** Where the ghosts start. */
	readonly homes: readonly Cell[];
	/** Steps to the nearest home, which lead an eaten ghost back. */
	readonly toHome: Int32Array;
	/** Steps to the nearest cookie or the player's start, which lead a ghost out of its house. */
	readonly toOutside: Int32Array;
};

/** A door this near a home belongs to the house. Any other is a short cut for the ghosts. */
const houseDepth = 4;

export const isHouseDoor = (arena: Arena, cell: Cell): boolean =>
	arena.board.tiles[cell] === Tile.door && arena.toHome[cell]! <= houseDepth;

/** How far a tunnel reaches in from the edge. */
const tunnelDepth = 4;

/** A tunnel is a straight corridor that leads over the edge of the board. */
export function isTunnel(board: Board, cell: Cell): boolean {
	const isWall = (from: Cell, way: Direction) =>
		board.tiles[adjacent(board, from, way)!] === Tile.wall;
	const bounded = {...board, wraps: false};
	return directions.some(way => {
		let here = cell;
		for (let depth = 0; depth < tunnelDepth; depth++) {
			if (isWall(here, way) || !isWall(here, turn(way, 1)) || !isWall(here, turn(way, -1)))
				return false;
			const next = adjacent(bounded, here, way);
			if (next === undefined) return true;
			here = next;
		}

		return false;
	});
}

/** More than any maze that fits a window has, and few enough to search on every tick. */
const cellsNearPlayer = 2000;

const floods = new WeakMap<Arena, Flood>();

/** A roaming ghost's steps to the player, from the cells near him. The next call overwrites them. */
export function distancesToPlayer(arena: Arena, player: Cell): Int32Array {
	const {board} = arena;
	const canEnter = (cell: Cell) => board.tiles[cell] !== Tile.wall && !isHouseDoor(arena, cell);
	const flood = floods.get(arena) ?? new Flood(board, canEnter);
	floods.set(arena, flood);
	flood.find(player, () => flood.reached >= cellsNearPlayer);
	return flood.distances;
}

/**
 * A maze file needn't mark its house, so a ghost counts as outside once it reaches a cell that was
 * dealt a cookie. Most cells were, so the search need cross only the few bare ones.
 */
function distancesToOutside(board: Board, player: Cell): Int32Array {
	const {tiles} = board;
	const isBare = (cell: Cell) => tiles[cell] === Tile.floor || tiles[cell] === Tile.door;
	const sources = [player];
	for (let cell = 0; cell < tiles.length; cell++) {
		if (!isBare(cell)) continue;
		for (const way of directions) {
			const next = adjacent(board, cell, way)!;
			if (isCookie(tiles[next]!)) sources.push(next);
		}
	}

	return distancesFrom(board, sources, isBare);
}

export function arenaOf({board, player, ghosts}: Layout): Arena {
	let toHome: Int32Array | undefined;
	return {
		board,
		cookies: cookiesOn(board),
		playerStart: player,
		homes: ghosts,
		// Left until a ghost needs it, so that a large board opens sooner.
		get toHome() {
			return (toHome ??= distancesFrom(board, ghosts, cell => board.tiles[cell] !== Tile.wall));
		},
		toOutside: distancesToOutside(board, player),
	};
}
