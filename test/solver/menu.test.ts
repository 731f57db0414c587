import {describe, expect, test} from 'vitest';
import {menuGame} from '../../source/games/menu/index.js';
import {Flood} from '../../source/engine/distances.js';
import {nearestFirst} from '../../source/solver/nearest-first.js';
import {fewestMoves, followHints, play, winsBy} from './referee.js';

const {solve, hint} = menuGame.solver;
const deal = (width, height, seed = 1) => menuGame.start({width, height, seed});
const maze = rows => menuGame.start({maze: {name: 'test', rows}});

describe('open boards', () => {
	test.each([1, 2, 3, 4, 5])('seed %i is solved as well as by brute force, mid-game too', seed => {
		for (const state of [deal(10, 9, seed), play(menuGame, deal(10, 9, seed), 'ddrrrd2')]) {
			const {verdict, route} = solve(state);
			expect(verdict).toBe('shortest');
			expect(winsBy(menuGame, state, route)).toBe(true);
			expect(route).toHaveLength(fewestMoves(menuGame, state));
		}
	});

	test('a hint on the usual board is the shortest route', () => {
		expect(hint(deal(20, 10))).toEqual({verdict: 'shortest', route: solve(deal(20, 10)).route});
	});

	test('one cookie more is won, with no claim to be shortest', () => {
		const state = deal(22, 10);
		const {verdict, route} = solve(state);
		expect([state.cookies.count, verdict]).toEqual([17, 'wins']);
		expect(winsBy(menuGame, state, route)).toBe(true);
	});

	test('a large board takes far fewer moves than nearest-first, and reports progress', () => {
		const state = deal(150, 150);
		const flood = new Flood(state.board);
		const legs = Array.from(nearestFirst(flood, 0, state.cookies), goal => flood.routeTo(goal));
		const reports = [];
		const {route} = solve(state, progress => reports.push(progress));
		expect(winsBy(menuGame, state, route)).toBe(true);
		expect(route.length).toBeLessThan(0.88 * legs.join('').length);
		expect(reports).toEqual(reports.toSorted((a, b) => a - b));
		expect([reports[0], Math.round(reports.at(-1))]).toEqual([0, 1]);
	});

	test('long partial hints finish a large board', () => {
		const {won, plans} = followHints(menuGame, deal(200, 200));
		expect(won).toBe(true);
		expect(plans.pop().verdict).toBe('wins');
		expect(new Set(plans.map(plan => plan.verdict))).toEqual(new Set(['partial']));
		expect(Math.min(...plans.map(plan => plan.route.length))).toBeGreaterThanOrEqual(200);
	});

	test('a cleared board needs no move, and one with no cookie has no win', () => {
		const cleared = play(menuGame, deal(5, 5), solve(deal(5, 5)).route);
		expect(hint(cleared)).toEqual({verdict: 'shortest', route: ''});
		expect(hint(deal(3, 3))).toEqual({verdict: 'impossible', route: ''});
	});
});

describe('mazes', () => {
	test.each([
		['goes round a wall', ['%%%%%', '%P%.%', '%   %', '%%%%%'], 'drru'],
		['goes round a door', ['%%%%%', '%P-o%', '%   %', '%%%%%'], 'drru'],
		['wraps at an open edge', ['%%%%%%', 'P    .', '%%%%%%'], 'l'],
		['passes up the nearest cookie', ['%%%%%%%%%%', '%. P.   .%', '%%%%%%%%%%'], 'llrrrrrrr'],
	])('%s', (_, rows, route) => {
		expect(solve(maze(rows))).toEqual({verdict: 'shortest', route});
	});

	test('a cookie that is walled in makes a win impossible', () => {
		expect(solve(maze(['%%%%%%', '%P.%.%', '%%%%%%']))).toEqual({verdict: 'impossible', route: ''});
	});

	test('finds the way that never steps twice on a cell, however the maze is mirrored', () => {
		const rows = [
			'%%%%%%%%%%%',
			'%.........%',
			'%..%%%..P.%',
			'%..%%%....%',
			'%.........%',
			'%%%%%%%%%%%',
		];
		const mirrored = rows.map(row => [...row].reverse().join(''));
		for (const state of [rows, mirrored, rows.toReversed()].map(maze)) {
			const {route} = solve(state);
			expect(winsBy(menuGame, state, route)).toBe(true);
			expect(route).toHaveLength(state.cookies.count);
		}
	});

	test('a maze with too many dots for a table of distances is still won', () => {
		const rows = Array.from({length: 80}, (_, y) => (y % 2 ? '%%%.' : '....').repeat(20));
		const state = maze(rows.with(0, `P${rows[0].slice(1)}`));
		const {verdict, route} = solve(state);
		expect(verdict).toBe('wins');
		expect(winsBy(menuGame, state, route)).toBe(true);
		expect(followHints(menuGame, state).won).toBe(true);
	});
});
