import type {Setup} from '../engine/setup.js';

/** A stored game without its commands. Lists and results are worked out from these. */
export type Summary = {
	/** The library knows the game by this, for as long as the program runs. */
	readonly id: number;
	readonly setup: Setup;
	readonly isFinished: boolean;
	readonly assisted: boolean;
	readonly hinted?: boolean;
	/** The moves in a win, or the points in arcade. */
	readonly result?: number;
	readonly par?: number | null;
	/** How far the game has come, in words. */
	readonly progress: string;
	/** Times in UTC. Games of version 1.0.0 have no `begun`. */
	readonly begun?: string;
	readonly saved?: string;
	/** It is higher for a game that was saved later, even if the clock was set back. */
	readonly order: number;
};
