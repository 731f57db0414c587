import {stepFrom} from '../source/engine/board.js';
import {has} from '../source/engine/cell-set.js';
import {Command} from '../source/engine/commands.js';
import {type Cell, type Direction, directions} from '../source/engine/geometry.js';
import {distancesFrom, unreachable} from '../source/engine/distances.js';
import {type Random, seededRandom} from '../source/engine/random.js';
import type {View} from '../source/engine/view.js';
import {arcade} from '../source/games/arcade/index.js';
import {type ArcadeState, newRound} from '../source/games/arcade/state.js';
import {median, report} from './report.js';

const seeds = 200;
const levels = [1, 2, 3, 4, 5];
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
	const distances = distancesFrom(view.board, threats, 'player');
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

/** Plays one level from its start with three lives. Gives the seconds that it took, if cleared. */
function playLevel(seed: number, level: number, skill: Skill, random: Random): number | undefined {
	const dealt = arcade.start({mode: 'arcade', ...arcade.boards.usual, seed});
	let state: ArcadeState = {...dealt, ...newRound(dealt.arena, level, 0), level};
	const lag = Math.round(skill.delay / arcade.clock!.period(state));
	const history = [];
	while (state.phase !== 'cleared') {
		if (arcade.outcome(state)) return undefined;
		history.push(state);
		const seen = history.at(-1 - Math.min(lag, state.roundTick));
		const command = random(100) < skill.misses ? Command.wait : botMove(state, seen);
		state = arcade.step(state, command).state;
	}

	return arcade.age(state);
}

export async function benchArcadeBot(): Promise<void> {
	const rows = skills.flatMap(skill =>
		levels.map(level => {
			const times = Array.from({length: seeds}, (_, seed) =>
				playLevel(seed, level, skill, seededRandom(seed, level)),
			).filter(seconds => seconds !== undefined);
			const time = times.length > 0 ? `, in a median of ${median(times).toFixed(0)} s` : '';
			return {
				figure: `${skill.name} bot clears level ${level}`,
				measured: `${(times.length * 100) / seeds}%${time}`,
			};
		}),
	);
	report(`Arcade: each level with three lives, over ${seeds} seeds`, rows);
}
