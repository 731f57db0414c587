import {type Board, emptyBoard, stepFrom, Tile} from '../../engine/board.js';
import {add, type CellSet, cookiesOn, noCells, remove} from '../../engine/cell-set.js';
import {asNumbered, Command, facingAfter, isStep} from '../../engine/commands.js';
import type {Cell, Direction} from '../../engine/geometry.js';
import {layoutOf} from '../../engine/maze.js';
import {seededRandom} from '../../engine/random.js';
import type {Step} from '../../engine/rules.js';
import type {Setup} from '../../engine/setup.js';

export type MenuState = {
	readonly board: Board;
	readonly cookies: CellSet;
	readonly visited: CellSet;
	readonly cell: Cell;
	readonly facing: Direction;
	readonly moves: number;
	readonly commands: number;
	readonly eaten: number;
	/** The move that ate the last cookie. Wandering on doesn't spoil the result. */
	readonly clearedAt: number | undefined;
};

export type MenuEvent = {readonly type: 'menu' | 'blocked' | 'cookie' | 'cleared'};

const cookiePercent = 8;

function deal(setup: Setup): {board: Board; player: Cell} {
	const board = emptyBoard(setup);
	const {tiles} = board;
	const random = seededRandom(setup.seed);
	for (let left = Math.floor((tiles.length * cookiePercent) / 100); left > 0;) {
		const cell = 1 + random(tiles.length - 1);
		if (tiles[cell] === Tile.floor) {
			tiles[cell] = Tile.cookie;
			left--;
		}
	}

	return {board, player: 0};
}

export function start(setup: Setup): MenuState {
	const {board, player} = setup.maze ? layoutOf(setup.maze.rows) : deal(setup);
	return {
		board,
		cookies: cookiesOn(board),
		visited: add(noCells(board), player),
		cell: player,
		facing: 'left',
		moves: 0,
		commands: 0,
		eaten: 0,
		clearedAt: undefined,
	};
}

export function step(state: MenuState, command: Command): Step<MenuState, MenuEvent> {
	if (command === Command.wait) return {state, events: []};

	const facing = facingAfter(state.facing, command);
	const commands = state.commands + asNumbered(state.facing, command).length;
	if (!isStep(command)) {
		return {
			state: {...state, facing, commands},
			events: command === Command.menu ? [{type: 'menu'}] : [],
		};
	}

	const moves = state.moves + 1;
	const cell = stepFrom(state.board, state.cell, facing);
	if (cell === undefined)
		return {state: {...state, facing, commands, moves}, events: [{type: 'blocked'}]};

	const moved = {...state, facing, commands, moves, cell, visited: add(state.visited, cell)};
	const cookies = remove(state.cookies, cell);
	if (cookies === state.cookies) return {state: moved, events: []};

	const fed = {...moved, cookies, eaten: state.eaten + 1};
	return cookies.count > 0
		? {state: fed, events: [{type: 'cookie'}]}
		: {state: {...fed, clearedAt: moves}, events: [{type: 'cookie'}, {type: 'cleared'}]};
}
