import {describe, expect, test} from 'vitest';
import {botMove} from '../../bench/arcade-bot.js';
import {stepFrom} from '../../source/engine/board.js';
import {noCells} from '../../source/engine/cell-set.js';
import {distancesFrom} from '../../source/engine/distances.js';
import {directions} from '../../source/engine/geometry.js';
import {letterRows} from '../../source/engine/view.js';
import {paceOf} from '../../source/games/arcade/editions.js';
import {fruitOf, fruitTicks} from '../../source/games/arcade/fruit.js';
import {arcade} from '../../source/games/arcade/index.js';
import {Player} from '../../source/games/characters.js';
import {usualSetup} from '../../source/games/setup.js';
import {mazeSetup} from '../helpers/games.js';

const dealt = (setup = {}) => arcade.start({...usualSetup('arcade', 7), ...setup});
const startOn = (...rows) => dealt(mazeSetup('arcade', rows));
const play = (state, commands) =>
	[...commands].reduce((before, command) => arcade.step(before, command).state, state);
const drawn = state => letterRows(arcade.view(state)).map(row => row.replaceAll(/(.) /g, '$1'));
const nextLevel = state =>
	play({...state, phase: 'cleared', cookies: noCells(state.arena.board)}, '.');

/** The cells that the first ghost is in, tick by tick. */
function trackOf(start, ticks) {
	let state = start;
	return Array.from({length: ticks}, () => (state = play(state, '.')).ghosts[0].cell);
}

test("each level has a new maze, and the first is version 1's", () => {
	const levels = [dealt(), nextLevel(dealt()), nextLevel(nextLevel(dealt()))];
	expect(new Set(levels.map(state => String(drawn(state)))).size).toBe(3);
	expect(drawn(nextLevel(dealt()))).toEqual(drawn(levels[1]));
	for (const old of [dealt({rules: 1}), nextLevel(dealt({rules: 1}))])
		expect(drawn(old)).toEqual(drawn(levels[0]));
});

describe('fruit', () => {
	const hall = startOn('%P..........%');

	test('comes twice a level, where the player started', () => {
		const steps = Array.from({length: 9}, (_, ticks) =>
			arcade.step(play(hall, 'r'.repeat(ticks)), 'r'),
		);
		expect(
			steps.flatMap(({events}, tick) => (events[0]?.type === 'fruit' ? tick + 1 : [])),
		).toEqual([3, 7]);
		expect(drawn(steps[2].state)).toEqual(['H%  P.......H']);
	});

	test('is eaten for its points, once', () => {
		const {state, events} = arcade.step(play(hall, 'rrrll'), 'l');
		expect(events).toEqual([{type: 'ateFruit', name: 'Cherry', points: 100}]);
		expect(play(state, 'rl').score).toBe(130);
	});

	test('goes if it is left', () => {
		const waiting = play(startOn('%P...%', '%%%%.%', '%%...%', '%%%%%%'), 'rrr');
		const isThere = ticks => arcade.view(play(waiting, '.'.repeat(ticks))).fruit !== undefined;
		expect([isThere(fruitTicks - 1), isThere(fruitTicks)]).toEqual([true, false]);
	});

	test('is worth more on every level', () => {
		const points = Array.from({length: 12}, (_, level) => fruitOf(level + 1).points);
		expect(points.filter((each, index) => each <= points[index - 1])).toEqual([]);
	});
});

test('an extra life comes once, and saves a player who is caught as he wins it', () => {
	const {state, events} = arcade.step({...startOn('%.P...%'), score: 4990}, 'l');
	expect([state.lives, events[0], play(state, 'rr').lives]).toEqual([4, {type: 'extraLife'}, 4]);

	const last = startOn('%G.P.%');
	const roaming = last.ghosts.map(ghost => ghost.with({task: 'roaming'}));
	expect(play({...last, ghosts: roaming, score: 4990, lives: 1, tick: 1}, 'l')).toMatchObject({
		phase: 'caught',
		lives: 2,
	});
});

describe('a ghost', () => {
	const moves = track =>
		track.filter((cell, index) => index > 0 && cell !== track[index - 1]).length;
	const corridor = (row, wall = '%'.repeat(row.length)) =>
		startOn(wall, row, wall, '%P.%'.padEnd(row.length, '%'));

	test('is nearly as fast as the player on the first level, and half as fast in a tunnel', () => {
		expect(moves(trackOf(corridor(`%G${' '.repeat(30)}%`), 21))).toBe(18);
		expect(moves(trackOf(corridor('G       '), 21))).toBe(10);
	});

	test('turns round when scatter and chase change over', () => {
		const hall = corridor(`%G${' '.repeat(90)}%`);
		const track = trackOf(hall, 60);
		expect(track.lastIndexOf(Math.max(...track)) + 2 - paceOf(hall).scatter).toBeOneOf([0, 1]);
		expect(track.at(-1)).toBeLessThan(Math.max(...track) - 5);
	});

	test('turns round at a power cookie, and not when that wears off', () => {
		const wall = '%'.repeat(70);
		const hall = startOn(
			wall,
			`%G${' '.repeat(67)}%`,
			wall,
			`%.${' '.repeat(25)}o${' '.repeat(38)}P  %`,
			wall,
		);
		const track = trackOf(
			{...hall, edition: {...hall.edition, paces: [{...paceOf(hall), scatter: 999, power: 20}]}},
			62,
		);
		const turn = track.lastIndexOf(Math.max(...track));
		expect(turn).toBeOneOf([37, 38]);
		expect(track.slice(turn)).toEqual(track.slice(turn).toSorted((a, b) => b - a));
	});

	test('that is the Chaser speeds up when few cookies are left', () => {
		const hall = corridor(`%G${' '.repeat(60)}%`);
		const few = {...hall, arena: {...hall.arena, cookies: {count: 11}}};
		expect([hall, few].map(state => moves(trackOf(state, 41)))).toEqual([36, 38]);
	});

	test('leaves nothing to chance while the player eats', () => {
		const cellsAfter = seed => {
			let state = dealt();
			state = {...state, setup: {...state.setup, seed}};
			for (let tick = 0; tick < 120; tick++) state = play(state, botMove(state));
			return state.ghosts.map(({cell}) => cell);
		};

		expect(cellsAfter(1)).toEqual(cellsAfter(2));
	});
});

test.each([
	['a generated maze', () => dealt({width: 21, height: 15})],
	[
		'a pocket that straight-line ghosts circle beside',
		() =>
			startOn(
				'%%%%%%%%%%%%%%%',
				'%.............%',
				'%.%%%%%%%%%%%.%',
				'%.%P%.....%...%',
				'%.%.%.%%%.%.%%%',
				'%...%.....G...%',
				'%%%%%%%%%%%%%%%',
			),
	],
])('no cell of %s is a safe place to stand', (_, deal) => {
	const start = deal();
	const {board} = start.arena;
	const lifetimes = [...distancesFrom(board, [start.player.cell], 'player')].flatMap(
		(steps, cell) => {
			const wall = directions.find(way => stepFrom(board, cell, way) === undefined);
			if (steps < 0 || !wall) return [];
			let state = {...start, player: new Player(cell, wall), wanted: wall};
			while (state.phase !== 'caught' && state.tick < 400) state = play(state, '.');
			return state.tick;
		},
	);
	expect(Math.max(...lifetimes)).toBeLessThan(130);
});
