import type {Setup} from '../engine/setup.js';
import {rulesOf} from '../games/setup.js';
import {starsOf} from './par.js';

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
	/** How many commands its record holds. */
	readonly length: number;
	/** On the player's own clock. Version 2.0.0 wrote it in UTC, and 1.0.0 not at all. */
	readonly begun?: string;
	/** In UTC. */
	readonly saved?: string;
	/** It is higher for a game that was saved later, even if the clock was set back. */
	readonly order: number;
};

/** Only a win with a par is rated. */
export const starsIn = ({setup, result, par}: Summary): number | undefined =>
	result !== undefined && par ? starsOf(rulesOf(setup), result, par) : undefined;
