import type {Setup} from '../../engine/setup.js';

/** How hard a level is. Times are in ticks, and the player moves one cell a tick. */
export type Pace = {
	/** Milliseconds a tick. */
	readonly period: number;
	/** The percentage of ticks on which a hunting ghost moves. */
	readonly ghostSpeed: number;
	/** How long a power cookie lasts. */
	readonly power: number;
	/** How long the ghosts scatter before each chase. */
	readonly scatter: number;
	/** The time between one ghost's leaving the house and the next's. */
	readonly release: number;
};

/** The settings of the rules. Stored games are replayed with them, so they never change. */
export type Edition = {
	/** For each level. The last holds from then on. */
	readonly paces: readonly Pace[];
	/** The shares of a level's cookies after which a fruit comes. */
	readonly fruitAt: readonly number[];
	readonly extraLifeAt: number;
	/** No ghost but an eaten one is faster than this in a tunnel. */
	readonly tunnelSpeed: number;
	/** With this share of the cookies left, the Chaser's speed goes half way to the player's. */
	readonly speedUpAt: number;
	/** After this many ticks with no cookie eaten, ghosts take the shortest way to the player. */
	readonly idleLimit: number;
	/** Milliseconds that the game holds when a ghost is eaten. */
	readonly mealTime: number;
	/** Marks the few places where version 1 differs in more than a number. */
	readonly isVersion1?: true;
};

const current: Edition = {
	paces: [
		{period: 140, ghostSpeed: 90, power: 50, scatter: 50, release: 24},
		{period: 132, ghostSpeed: 92, power: 44, scatter: 45, release: 20},
		{period: 125, ghostSpeed: 93, power: 38, scatter: 40, release: 16},
		{period: 118, ghostSpeed: 94, power: 32, scatter: 35, release: 12},
		{period: 112, ghostSpeed: 95, power: 28, scatter: 30, release: 10},
		{period: 106, ghostSpeed: 96, power: 24, scatter: 25, release: 8},
		{period: 100, ghostSpeed: 97, power: 22, scatter: 20, release: 6},
		{period: 95, ghostSpeed: 98, power: 20, scatter: 20, release: 4},
	],
	fruitAt: [0.3, 0.7],
	extraLifeAt: 5000,
	tunnelSpeed: 50,
	speedUpAt: 0.1,
	idleLimit: 30,
	mealTime: 600,
};

/** Only for the games that were stored with these rules. No new game has them. */
const version1: Edition = {
	paces: [
		{period: 170, ghostSpeed: 62, power: 50, scatter: 45, release: 30},
		{period: 155, ghostSpeed: 72, power: 44, scatter: 40, release: 24},
		{period: 140, ghostSpeed: 80, power: 38, scatter: 35, release: 18},
		{period: 128, ghostSpeed: 87, power: 32, scatter: 30, release: 14},
		{period: 116, ghostSpeed: 95, power: 28, scatter: 25, release: 10},
		{period: 106, ghostSpeed: 96, power: 24, scatter: 20, release: 8},
		{period: 98, ghostSpeed: 97, power: 22, scatter: 20, release: 6},
		{period: 90, ghostSpeed: 98, power: 20, scatter: 20, release: 4},
	],
	fruitAt: [],
	extraLifeAt: Infinity,
	tunnelSpeed: 100,
	speedUpAt: 0,
	idleLimit: Infinity,
	mealTime: 0,
	isVersion1: true,
};

export const editionOf = ({rules}: Setup): Edition => (rules === 1 ? version1 : current);

/** Levels count from 1. */
export const paceOf = ({edition: {paces}, level}: {edition: Edition; level: number}): Pace =>
	paces[Math.min(level, paces.length) - 1]!;

const chaseTicks = 120;

/** Each life and level opens with a scatter; chases and scatters then take turns. */
export const isScatter = ({scatter}: Pace, roundTick: number): boolean =>
	roundTick % (scatter + chaseTicks) < scatter;
