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

const paces: readonly Pace[] = [
	{period: 170, ghostSpeed: 62, power: 50, scatter: 45, release: 30},
	{period: 155, ghostSpeed: 72, power: 44, scatter: 40, release: 24},
	{period: 140, ghostSpeed: 80, power: 38, scatter: 35, release: 18},
	{period: 128, ghostSpeed: 87, power: 32, scatter: 30, release: 14},
	{period: 116, ghostSpeed: 95, power: 28, scatter: 25, release: 10},
	{period: 106, ghostSpeed: 96, power: 24, scatter: 20, release: 8},
	{period: 98, ghostSpeed: 97, power: 22, scatter: 20, release: 6},
	{period: 90, ghostSpeed: 98, power: 20, scatter: 20, release: 4},
];

/** Levels count from 1. The last pace holds from then on. */
export const paceOf = (level: number): Pace => paces[Math.min(level, paces.length) - 1]!;

const chaseTicks = 120;

/** Each life and level opens with a scatter; chases and scatters then take turns. */
export const isScatter = ({scatter}: Pace, roundTick: number): boolean =>
	roundTick % (scatter + chaseTicks) < scatter;
