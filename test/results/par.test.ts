import {expect, test} from 'vitest';
import {praise, starsOf} from '../../source/results/par.js';
import {modes} from '../../source/games/index.js';
import {newGame, usualSetup} from '../../source/games/setup.js';
import {Flood} from '../../source/engine/distances.js';
import {nearestFirst} from '../../source/solver/nearest-first.js';

test.each([
	['menu', 44, 45, 3],
	['menu', 45, 45, 3],
	['menu', 48, 45, 2],
	['menu', 49, 45, 1],
	['menu', 49, null, 1],
	['pac-cookie', 45, 36, 2],
	['pac-cookie', 46, 36, 1],
])('in %s, %i moves on a par of %s earn %i stars', (mode, moves, par, stars) => {
	expect(starsOf(modes[mode], moves, par)).toBe(stars);
});

test('always taking the nearest cookie usually earns only one star', () => {
	const stars = Array.from({length: 40}, (_, seed) => {
		const {rules, state} = newGame(usualSetup('menu', 5000 + seed));
		const flood = new Flood(state.board);
		let moves = 0;
		for (const goal of nearestFirst(flood, state.cell, state.cookies))
			moves += flood.routeTo(goal).length;
		return starsOf(rules, moves, rules.solver.solve(state).route.length);
	});
	expect(stars.filter(count => count === 1).length).toBeGreaterThan(20);
});

test('matching and beating par have their own praise', () => {
	expect([44, 45, 47].map(moves => praise(moves, 45))).toEqual([
		'You beat par by 1 move!',
		'You matched par!',
		'2 moves over par.',
	]);
});
