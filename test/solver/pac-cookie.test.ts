import {expect, test} from 'vitest';
import {pacCookie} from '../../source/games/pac-cookie/index.js';
import {fewestMoves, followHints, play, winsBy} from './referee.js';

const {solve, hint} = pacCookie.solver;
const deal = (width, height, spooky = 1, seed = 1) =>
	pacCookie.start({width, height, spooky, seed});
const withSpare = (state, spare) => ({...state, target: state.cookies.count - spare});

test.each([0, 1, 2])('the usual board with %i Spookies is won, and the hint is par', spooky => {
	const state = deal(10, 10, spooky);
	const plan = solve(state);
	expect(plan.verdict).toBe('wins');
	expect(winsBy(pacCookie, state, plan.route)).toBe(true);
	expect(hint(state)).toEqual(plan);
});

test('proofs agree with brute force on the smallest board, as the target rises', () => {
	const verdicts = new Set();
	for (let seed = 0; seed < 12; seed++) {
		const opened = play(pacCookie, deal(7, 7, seed % 3, seed), 'rrdl');
		const state = {...opened, target: opened.target + seed};
		const {verdict, route} = solve(state);
		verdicts.add(verdict);
		expect(winsBy(pacCookie, state, route)).toBe(verdict !== 'impossible');
		if (verdict === 'shortest') expect(fewestMoves(pacCookie, state)).toBe(route.length);
		if (verdict === 'impossible') expect(fewestMoves(pacCookie, state)).toBe(Infinity);
	}

	expect([...verdicts]).toEqual(expect.arrayContaining(['shortest', 'impossible']));
});

test('a target that leaves the ghosts little is still reached', () => {
	const state = withSpare(deal(13, 10), 10);
	expect(winsBy(pacCookie, state, solve(state).route)).toBe(true);
});

test('a search that dropped lines and found no win claims nothing, and its route survives', () => {
	const state = withSpare(deal(20, 15), 20);
	const {verdict, route} = solve(state);
	expect(verdict).toBe('unknown');
	expect(route.length).toBeGreaterThan(10);
	expect(play(pacCookie, state, route)).toMatchObject({ending: undefined, moves: route.length});
});

test('a won game needs no move, and a lost one has no win', () => {
	const state = deal(7, 7);
	const won = play(pacCookie, state, solve(state).route);
	expect(hint(won)).toEqual({verdict: 'shortest', route: ''});
	expect(hint({...state, ending: 'eaten'})).toEqual({verdict: 'impossible', route: ''});
});

test('the largest board gets a safe start', () => {
	const state = deal(1000, 1000, 2);
	const {verdict, route} = solve(state);
	const after = play(pacCookie, state, route);
	expect(verdict).toBe('partial');
	expect(after).toMatchObject({ending: undefined, moves: 200});
	expect(after.score).toBeGreaterThan(150);
});

test.each([
	[84, 44],
	[12, 400],
])('hints finish %ix%i without long walks round the walls', (width, height) => {
	const state = deal(width, height, 2);
	const {won, plans} = followHints(pacCookie, state);
	expect(won).toBe(true);
	expect(plans[0].verdict).toBe('partial');
	expect(plans.map(plan => plan.route).join('').length).toBeLessThan(1.2 * state.cookies.count);
});
