import {type Board, emptyBoard, stepFrom, Tile} from '../../engine/board.js';
import {type CellSet, cookiesOn, remove} from '../../engine/cell-set.js';
import {Command, facingAfter, isStep} from '../../engine/commands.js';
import {type Cell, cellAt, directions, type Size} from '../../engine/geometry.js';
import type {Step} from '../../engine/rules.js';
import {type ModeOption, type Setup, valueOf} from '../../engine/setup.js';
import {type Ghost, Player} from '../characters.js';
import {isPatrol, movesPerJump, PatrolGhost, Spooky} from './ghosts.js';

export type CookieState = {
	readonly board: Board;
	readonly exit: Cell;
	readonly seed: number;
	/** How many cookies there were, and how many of them the player must eat. */
	readonly dealt: number;
	readonly target: number;
	readonly cookies: CellSet;
	readonly player: Player;
	/** In the order in which they move. */
	readonly ghosts: ReadonlyArray<Ghost<unknown>>;
	readonly score: number;
	readonly moves: number;
	/** Turn Left and Turn Right, which are free but can be undone. */
	readonly turns: number;
	readonly ending: 'eaten' | 'starved' | 'escaped' | undefined;
};

export type CookieEvent = {readonly type: 'ouch' | 'jump' | 'target' | 'cleared'};

export const spookies: ModeOption = {
	name: 'spooky',
	label: 'Spookies',
	about: 'The ghosts that hunt you.',
	help: '0, 1 (the default) or 2 Spookies; pac-cookie only',
	values: [0, 1, 2],
	usual: 1,
	describe: count => (count === 0 ? 'no Spooky' : `${count} Spookies`),
};

/** The handout's board asks for 20 of its 53 cookies; other sizes keep the proportion. */
const targetFor = (cookies: number) => Math.ceil((cookies * 20) / 53);

export const innerWallsOf = ({width, height}: Size) => ({
	columns: [Math.floor((2 * width) / 3), Math.floor(width / 3)],
	top: 3,
	bottom: height - 3,
});

type Deal = Pick<CookieState, 'board' | 'exit' | 'seed' | 'player' | 'ghosts'>;

/** A game before its first move, on any board. */
export function firstState(
	{board, exit, seed, player, ghosts}: Deal,
	targetOf: (cookies: number) => number,
): CookieState {
	const cookies = cookiesOn(board);
	return {
		board,
		exit,
		seed,
		dealt: cookies.count,
		target: targetOf(cookies.count),
		cookies,
		player,
		ghosts,
		score: 0,
		moves: 0,
		turns: 0,
		ending: undefined,
	};
}

/** Deals the handout's board, at any size. */
export function start(setup: Setup): CookieState {
	const {width, height, seed} = setup;
	const board = emptyBoard(setup);
	const {tiles} = board;
	const {columns, top, bottom} = innerWallsOf(board);

	tiles.fill(Tile.wall);
	for (let y = 1; y < height - 1; y++) {
		tiles.fill(Tile.cookie, cellAt(board, 1, y), cellAt(board, width - 1, y));
		if (y < top || y > bottom) continue;
		for (const x of columns) tiles[cellAt(board, x, y)] = Tile.wall;
	}

	const player = new Player(cellAt(board, 1, 1), 'right');
	const listed = (setup.jumps ?? []).map(({x, y}) => cellAt(board, x, y));
	const ghost = new PatrolGhost(cellAt(board, width - 2, height - 2), {listed});
	const hunters = columns
		.slice(0, Number(valueOf(spookies, setup)))
		.map(x => new Spooky(cellAt(board, x, bottom)));
	const exit = cellAt(board, width - 1, height - 2);
	tiles[player.cell] = Tile.floor;
	tiles[ghost.cell] = Tile.floor;
	tiles[exit] = Tile.cookie;

	const ghosts = [ghost, ...hunters];
	return firstState({board, exit, seed, player, ghosts}, targetFor);
}

export const captorOf = ({ghosts, player}: Pick<CookieState, 'ghosts' | 'player'>) =>
	ghosts.find(ghost => ghost.cell === player.cell);

export function step(state: CookieState, command: Command): Step<CookieState, CookieEvent> {
	if (state.ending) return {state, events: []};

	const facing = facingAfter(state.player.facing, command);
	const cell = isStep(command) ? stepFrom(state.board, state.player.cell, facing) : undefined;
	if (cell !== undefined) return advance(state, new Player(cell, facing));

	const player = new Player(state.player.cell, facing);
	if (isStep(command)) return {state: {...state, player}, events: [{type: 'ouch'}]};
	if (facing === state.player.facing) return {state, events: []};
	return {state: {...state, player, turns: state.turns + 1}, events: []};
}

/** Where each step that isn't blocked would lead. */
export const futuresOf = (state: CookieState): CookieState[] =>
	directions.map(way => step(state, Command[way]).state).filter(({moves}) => moves > state.moves);

export const isLost = ({ending}: CookieState): boolean =>
	ending === 'eaten' || ending === 'starved';

/** Plays out a move in which the player has reached a free cell. */
function advance(state: CookieState, player: Player): Step<CookieState, CookieEvent> {
	const {board, exit, seed, dealt, target, turns} = state;
	const moves = state.moves + 1;
	// The move ends here, so nobody swaps places with a ghost.
	if (captorOf({ghosts: state.ghosts, player})) {
		return {state: {...state, player, moves, ending: 'eaten'}, events: []};
	}

	let cookies = remove(state.cookies, player.cell);
	const score = state.score + state.cookies.count - cookies.count;

	const ghosts = [...state.ghosts];
	const surroundings = {board, seed, move: moves, player, ghosts};
	for (let index = 0; index < ghosts.length; index++) {
		const ghost = ghosts[index]!;
		const cell = ghost.nextCell(surroundings);
		ghosts[index] = ghost.at(cell);
		cookies = remove(cookies, cell);
	}

	let ending: CookieState['ending'];
	if (captorOf(surroundings)) ending = 'eaten';
	else if (score + cookies.count < target) ending = 'starved';
	else if (cookies.count === 0 && player.cell === exit) ending = 'escaped';

	const events: CookieEvent[] = [];
	if (moves % movesPerJump === 0 && ghosts.some(isPatrol)) events.push({type: 'jump'});
	if (score === target && state.score < target && cookies.count > 0) events.push({type: 'target'});
	if (cookies.count === 0 && !ending) events.push({type: 'cleared'});

	return {
		state: {board, exit, seed, dealt, target, cookies, player, ghosts, score, moves, turns, ending},
		events,
	};
}
