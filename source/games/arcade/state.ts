import type {CellSet} from '../../engine/cell-set.js';
import type {Cell, Direction} from '../../engine/geometry.js';
import {layoutOf} from '../../engine/maze.js';
import type {Setup} from '../../engine/setup.js';
import {Player} from '../characters.js';
import {type Arena, arenaOf} from './arena.js';
import {type Edition, editionOf, paceOf} from './editions.js';
import {generateMaze} from './generator.js';
import {ghostKinds} from './ghosts.js';
import type {Hunter} from './hunter.js';

/** What starts afresh with each life and each level. */
type Round = {
	/** `caught` and `cleared` hold the last picture for one long tick, before the next round. */
	readonly phase: 'ready' | 'running' | 'caught' | 'cleared' | 'over';
	/** Ticks since this round began. */
	readonly roundTick: number;
	readonly player: Player;
	/** The way that the player will turn at the next opening. */
	readonly wanted: Direction;
	readonly ghosts: readonly Hunter[];
	/** Ticks until the power cookie wears off. */
	readonly power: number;
	/** Ghosts eaten on this power cookie. */
	readonly ghostsEaten: number;
	/** Ticks since the player ate a cookie. */
	readonly idleTicks: number;
	/** Ticks until the fruit goes. It lies where the player starts. */
	readonly fruit: number;
	/** The last points that were worth showing on the board. */
	readonly prize?: {
		readonly cell: Cell;
		readonly points: number;
		readonly tick: number;
		readonly isGhost: boolean;
	};
};

export type ArcadeState = Round & {
	readonly setup: Setup;
	readonly edition: Edition;
	readonly arena: Arena;
	readonly cookies: CellSet;
	readonly level: number;
	readonly lives: number;
	readonly score: number;
	readonly tick: number;
	/** Game time in milliseconds. */
	readonly elapsed: number;
};

const startingLives = 3;

export function newRound(state: Omit<ArcadeState, keyof Round>): Round {
	const {playerStart, homes} = state.arena;
	return {
		phase: 'ready',
		roundTick: 0,
		player: new Player(playerStart, 'left'),
		wanted: 'left',
		ghosts: homes.map((home, index) => {
			const restsUntil = state.tick + index * paceOf(state).release;
			const Kind = ghostKinds[index]!;
			return new Kind(home, {
				task: 'leaving',
				edible: false,
				restsUntil,
				behind: home,
				facing: 'up',
				lag: 0,
			});
		}),
		power: 0,
		ghostsEaten: 0,
		idleTicks: 0,
		fruit: 0,
		prize: undefined,
	};
}

export function arenaFor(setup: Setup, level: number): Arena {
	const layout = setup.maze ? layoutOf(setup.maze.rows) : generateMaze(setup, setup.seed, level);
	return arenaOf({...layout, ghosts: layout.ghosts.slice(0, ghostKinds.length)});
}

export function start(setup: Setup): ArcadeState {
	const arena = arenaFor(setup, 1);
	const edition = editionOf(setup);
	const game = {
		setup,
		edition,
		arena,
		cookies: arena.cookies,
		level: 1,
		lives: startingLives,
		score: 0,
		tick: 0,
		elapsed: 0,
	};
	return {...game, ...newRound(game)};
}

export const captorOf = ({ghosts, player}: ArcadeState): Hunter | undefined =>
	ghosts.find(ghost => ghost.cell === player.cell && !ghost.isEaten && !ghost.status.edible);
