import type {CellSet} from '../../engine/cell-set.js';
import type {Direction} from '../../engine/geometry.js';
import {layoutOf} from '../../engine/maze.js';
import type {Setup} from '../../engine/setup.js';
import {Player} from '../characters.js';
import {type Arena, arenaOf} from './arena.js';
import {generateMaze} from './generator.js';
import {ghostKinds} from './ghosts.js';
import type {Hunter} from './hunter.js';
import {paceOf} from './levels.js';

/** What starts afresh with each life and each level. */
type Round = {
	/** `caught` and `cleared` hold the last picture for one long tick, before the next round. */
	readonly phase: 'ready' | 'running' | 'caught' | 'cleared' | 'over';
	readonly roundTick: number;
	readonly player: Player;
	/** The way that the player will turn at the next opening. */
	readonly wanted: Direction;
	readonly ghosts: readonly Hunter[];
	/** Ticks until the power cookie wears off. */
	readonly power: number;
	/** Ghosts eaten on this power cookie. */
	readonly streak: number;
};

export type ArcadeState = Round & {
	readonly arena: Arena;
	readonly seed: number;
	readonly cookies: CellSet;
	readonly level: number;
	readonly lives: number;
	readonly score: number;
	readonly tick: number;
	/** Game time in milliseconds. */
	readonly elapsed: number;
};

const startingLives = 3;

export function newRound({playerStart, homes}: Arena, level: number, tick: number): Round {
	const {release} = paceOf(level);
	return {
		phase: 'ready',
		roundTick: 0,
		player: new Player(playerStart, 'left'),
		wanted: 'left',
		ghosts: homes.map((home, index) => {
			const restsUntil = tick + index * release;
			return new ghostKinds[index]!(home, {
				task: 'leaving',
				edible: false,
				restsUntil,
				behind: home,
			});
		}),
		power: 0,
		streak: 0,
	};
}

export function start(setup: Setup): ArcadeState {
	const layout = setup.maze ? layoutOf(setup.maze.rows) : generateMaze(setup, setup.seed);
	const arena = arenaOf({...layout, ghosts: layout.ghosts.slice(0, ghostKinds.length)});
	return {
		arena,
		seed: setup.seed,
		cookies: arena.cookies,
		level: 1,
		lives: startingLives,
		score: 0,
		tick: 0,
		elapsed: 0,
		...newRound(arena, 1, 0),
	};
}

export const captorOf = ({ghosts, player}: ArcadeState): Hunter | undefined =>
	ghosts.find(ghost => ghost.cell === player.cell && !ghost.isEaten && !ghost.status.edible);
