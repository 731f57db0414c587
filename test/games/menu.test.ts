import {describe, expect, test} from 'vitest';
import {has} from '../../source/engine/cell-set.js';
import {outcomeOf} from '../../source/engine/session.js';
import {perCookie} from '../../source/games/menu/view.js';
import {usualSetup} from '../../source/games/setup.js';
import {draw, gameOf, mazeSetup, rowsOf, smallMenu, smallWin} from '../helpers/games.js';

const after = commands => gameOf(smallMenu, commands);

describe('the deal', () => {
	test('PacMan starts at the top left, facing left', () => {
		expect(draw(after(''))).toEqual(
			rowsOf(`
				> . . . .
				O . . . .
				. . . . .
				. . . . O
				. . . . .`),
		);
	});

	test('the usual board is 20x10', () => {
		expect(usualSetup('menu', 1)).toEqual({mode: 'menu', width: 20, height: 10, seed: 1});
	});

	test.each([
		[1, 1, 0],
		[4, 3, 0],
		[13, 1, 1],
		[1, 24, 1],
		[5, 5, 2],
		[20, 10, 16],
		[35, 5, 14],
		[1000, 1000, 80_000],
	])('%ix%i has %i cookies', (width, height, count) => {
		const rows = draw(gameOf({...smallMenu, width, height}));
		expect([rows[0].length, rows.length]).toEqual([2 * width - 1, height]);
		expect(rows.join('').split('O').length - 1).toBe(count);
	});

	test('a cookie may be dealt anywhere but the start', () => {
		const deals = Array.from({length: 200}, (_, seed) => gameOf({...smallMenu, seed}).state);
		const cells = Array.from({length: 25}, (_, cell) => cell);
		expect(cells.filter(cell => !deals.some(({cookies}) => has(cookies, cell)))).toEqual([0]);
	});
});

test.each([
	['2', '^V', 'down'],
	['22', '<<', 'right'],
	['222', 'V^', 'up'],
	['2222', '>>', 'left'],
])('turning %s leaves the mouths %s, left and right, and is no move', (lefts, mouths, facing) => {
	const rights = lefts.replaceAll('2', '3');
	expect(draw(after(lefts))[0][0] + draw(after(rights))[0][0]).toBe(mouths);
	expect(after(lefts).state).toMatchObject({facing, cell: 0, moves: 0, commands: lefts.length});
});

describe('Move', () => {
	test('goes the way PacMan faces, and leaves a blank trail', () => {
		expect(draw(after('224434424'))).toEqual(
			rowsOf(`
				|      . .|
				|O .   . .|
				|. .   < .|
				|. . . . O|
				|. . . . .|`),
		);
	});

	test.each([
		['left', ''],
		['top', '3'],
		['right', 'rrrr'],
		['bottom', 'dddd'],
	])('is blocked by the %s edge, and still counts', (_, approach) => {
		const [before, blocked] = [after(approach), after(`${approach}4`)];
		expect(draw(blocked)).toEqual(draw(before));
		expect(blocked.events).toEqual([{type: 'blocked'}]);
		expect(blocked.state.moves).toBe(before.state.moves + 1);
	});

	test('eats a cookie, once', () => {
		expect(after('24')).toMatchObject({events: [{type: 'cookie'}], state: {eaten: 1}});
		expect(after('24ud')).toMatchObject({events: [], state: {eaten: 1}});
	});
});

test('Menu counts as a command and does nothing else', () => {
	expect(after('1').state).toEqual({...after('').state, commands: 1});
});

test.each([
	['l', '4'],
	['d', '24'],
	['u', '34'],
	['r', '334'],
])('steering %s is the commands %s', (steer, numbered) => {
	expect(after(steer).state).toEqual(after(numbered).state);
});

describe('the last cookie', () => {
	test('is announced, and is the result', () => {
		expect(outcomeOf(after(smallWin.slice(0, -1)))).toBeUndefined();
		expect(after(smallWin).events).toEqual([{type: 'cookie'}, {type: 'cleared'}]);
		expect(outcomeOf(after(smallWin))).toMatchObject({won: true, result: 7, playsOn: true});
	});

	test("doesn't stop the game, and wandering on doesn't spoil the result", () => {
		const game = after(`${smallWin}uu`);
		expect([game.state.moves, outcomeOf(game).result]).toEqual([9, 7]);
	});

	test('never comes on a board with none', () => {
		const game = gameOf({...smallMenu, width: 2, height: 1}, 'rl');
		expect([game.state.moves, outcomeOf(game)]).toEqual([2, undefined]);
	});
});

test.each([
	[3, 0, 'n/a'],
	[7, 2, '3.50'],
	[2, 3, '0.67'],
	[201, 200, '1.01'],
])('%i for %i cookies averages %s', (count, eaten, average) => {
	expect(perCookie(count, {eaten})).toBe(average);
});

test('in a maze, walls and doors block, open edges wrap, and ghosts are left out', () => {
	const setup = mazeSetup('menu', ['%%%%%', 'P-Go.', '%%%%%']);
	expect(draw(gameOf(setup, 'url'))).toEqual(
		rowsOf(`
			|H H H H H|
			|  H . O >|
			|H H H H H|`),
	);
	expect(outcomeOf(gameOf(setup, 'urll')).result).toBe(4);
});
