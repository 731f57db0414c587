import {Tile} from '../../engine/board.js';
import {has} from '../../engine/cell-set.js';
import type {Stats} from '../../engine/rules.js';
import {plural} from '../../engine/text.js';
import type {GhostPiece, View} from '../../engine/view.js';
import {paceOf} from './editions.js';
import {fruitLetter, fruitOf} from './fruit.js';
import type {Hunter} from './hunter.js';
import type {ArcadeState} from './state.js';

const letters = {wall: 'H', door: '-', cookie: '.', power: 'O', floor: ' '};

const warningTicks = 14;

/** Power wears off before the player moves, so its last tick protects him from nothing. */
export const safeTicks = ({power}: ArcadeState): number => Math.max(0, power - 1);

function moodOf(ghost: Hunter, ticksLeft: number): GhostPiece['mood'] {
	if (ghost.isEaten) return 'eaten';
	if (!ghost.status.edible || ticksLeft === 0) return 'hunting';
	// One flash takes six ticks, which is under three a second on any level and at any speed.
	return ticksLeft < warningTicks && ticksLeft % 6 < 3 ? 'flashing' : 'edible';
}

function pieceOf(ghost: Hunter, ticksLeft: number): GhostPiece {
	const {cell, name, letter, tint, status} = ghost;
	const mood = moodOf(ghost, ticksLeft);
	// Plain mode has only letters, so the case says whether a ghost is dangerous.
	const shown = mood === 'hunting' ? letter : letter.toLowerCase();
	return {cell, name, tint, mood, letter: shown, facing: status.facing, lag: status.lag / 100};
}

const prizeTicks = 6;
const powerBars = 8;

export function interludeOf({phase, prize, tick, edition}: ArcadeState): View['interlude'] {
	if (phase === 'caught' || phase === 'over') return 'caught';
	if (phase === 'cleared') return 'cleared';
	return prize?.isGhost && prize.tick === tick && edition.mealTime > 0 ? 'meal' : undefined;
}

export function view(state: ArcadeState): View {
	const {arena, cookies, player, ghosts, tick, level, prize} = state;
	const {board} = arena;
	return {
		board,
		cookies,
		player,
		ghosts: ghosts.map(ghost => ({
			...pieceOf(ghost, safeTicks(state)),
			isHome: ghost.status.task === 'leaving' && arena.homes.includes(ghost.cell),
		})),
		tick,
		level,
		interlude: interludeOf(state),
		fruit:
			state.fruit > 0
				? {cell: arena.playerStart, name: fruitOf(level).name, letter: fruitLetter}
				: undefined,
		prize: prize && tick - prize.tick < prizeTicks ? prize : undefined,
		letters,
		groundAt(cell) {
			const tile = board.tiles[cell];
			if (tile === Tile.wall) return 'wall';
			if (tile === Tile.door) return 'door';
			if (!has(cookies, cell)) return 'floor';
			return tile === Tile.power ? 'power' : 'cookie';
		},
	};
}

export function stats(state: ArcadeState): Stats {
	const {score, lives, level, cookies, arena} = state;
	const power = safeTicks(state);
	const bars = Math.ceil((power / paceOf(state).power) * powerBars);
	const dealt = arena.cookies.count;
	return {
		figures: [
			['Score', score],
			['Lives', lives, '♥ '.repeat(lives).trim()],
			['Level', level],
			['Power', power, '■'.repeat(bars).padEnd(powerBars, '·')],
			['Cookies left', cookies.count],
		],
		summary: [
			['Score', score],
			['Level', level],
			['Cookies left', cookies.count],
		],
		progress: dealt === 0 ? 0 : 1 - cookies.count / dealt,
	};
}

export const progress = ({level, score}: ArcadeState): string =>
	`level ${level}, ${plural(score, 'point')}`;
