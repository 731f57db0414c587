import {stepFrom} from '../source/engine/board.js';
import {has} from '../source/engine/cell-set.js';
import {Command} from '../source/engine/commands.js';
import {distancesFrom, unreachable} from '../source/engine/distances.js';
import {type Cell, type Direction, directions} from '../source/engine/geometry.js';
import {seededRandom} from '../source/engine/random.js';
import type {View} from '../source/engine/view.js';
import {arcade} from '../source/games/arcade/index.js';
import type {ArcadeState} from '../source/games/arcade/state.js';
import {usualSetup} from '../source/games/setup.js';
import {median, report} from './report.js';

/** The rules were tuned on seeds below 1,000. */
const seeds = 400;
/** The bot keeps this many cells between itself and a ghost, if it can. */
const margin = 3;

/** The first step to the nearest cookie that can be reached without passing close to a ghost. */
function towardsCookie(view: View, isSafe: (cell: Cell) => boolean): Direction | undefined {
	const firstSteps = new Map<Cell, Direction | undefined>([[view.player.cell, undefined]]);
	for (const [cell, firstStep] of firstSteps) {
		if (has(view.cookies, cell)) return firstStep;
		for (const direction of directions) {
			const next = stepFrom(view.board, cell, direction);
			if (next === undefined || firstSteps.has(next) || !isSafe(next)) continue;
			firstSteps.set(next, firstStep ?? direction);
		}
	}

	return undefined;
}

/**
 * Heads for the nearest safe cookie, or else away from the ghosts. It never plans ahead, saves a
 * power cookie or hunts. It takes the ghosts to be where they were in `seen`.
 */
export function botMove(state: ArcadeState, seen = state): Command {
	const view = arcade.view(state);
	const threats = arcade
		.view(seen)
		.ghosts.filter(ghost => ghost.mood === 'hunting')
		.map(ghost => ghost.cell);
	const distances = distancesFrom(view.board, threats);
	const room = (cell: Cell) => (distances[cell] === unreachable ? Infinity : distances[cell]!);
	const roomAfter = (direction: Direction) => {
		const cell = stepFrom(view.board, view.player.cell, direction);
		return cell === undefined ? -1 : room(cell);
	};

	const direction =
		towardsCookie(view, cell => room(cell) > margin) ??
		directions.reduce((best, other) => (roomAfter(other) > roomAfter(best) ? other : best));
	return Command[direction];
}

/** It sees the ghosts `delay` milliseconds late, and fails to press `misses` keys in a hundred. */
type Skill = {name: string; delay: number; misses: number};

const skills: Skill[] = [
	{name: 'Beginner', delay: 350, misses: 25},
	{name: 'Practised', delay: 200, misses: 5},
];

/** Plays a whole game. Gives its last state, and the level on which it won its extra life. */
function playGame(seed: number, {delay, misses}: Skill): {state: ArcadeState; lifeLevel?: number} {
	const random = seededRandom(seed, 1000);
	let state = arcade.start(usualSetup('arcade', seed));
	let lifeLevel;
	const history = [];
	while (!arcade.outcome(state)) {
		history.push(state);
		const lag = Math.round(delay / arcade.clock!.moveTime(state));
		const seen = history.at(-1 - Math.min(lag, state.roundTick));
		const step = arcade.step(state, random(100) < misses ? Command.wait : botMove(state, seen));
		({state} = step);
		if (step.events.some(({type}) => type === 'extraLife')) lifeLevel = state.level;
	}

	return {state, lifeLevel};
}

export async function benchArcadeBot(firstSeed = 1_000_000): Promise<void> {
	const [beginner, practised] = skills.map(skill =>
		Array.from({length: seeds}, (_, index) => playGame(firstSeed + index, skill)),
	);
	const cleared = (beginner!.filter(({state}) => state.level > 1).length * 100) / seeds;
	const lastLevel = median(practised!.map(({state}) => state.level));
	const lifeLevel = median(practised!.flatMap(game => game.lifeLevel ?? []));
	report(`Arcade played by bots, over ${seeds} seeds`, [
		{
			figure: 'The beginner clears level 1',
			measured: `${cleared.toFixed(0)}%`,
			target: '70 to 90%',
			met: cleared >= 70 && cleared <= 90,
		},
		{
			figure: "The practised bot's median game ends",
			measured: `on level ${lastLevel}`,
			target: '3 to 6',
			met: lastLevel >= 3 && lastLevel <= 6,
		},
		{
			figure: 'Its extra life comes, at the median',
			measured: `on level ${lifeLevel}`,
			target: '2 or 3',
			met: lifeLevel === 2 || lifeLevel === 3,
		},
	]);
}
