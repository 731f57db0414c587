import {describe, expect, test} from 'vitest';
import {ideasIn} from '../../scripts/level-ideas.js';
import {lessDecorated, thingsOn} from '../../source/games/puzzle/edits.js';
import {chapters, levelOf, levels, levelSetup, puzzle} from '../../source/games/puzzle/index.js';
import {Measures} from '../../source/games/puzzle/measures.js';
import {winsBy} from '../solver/referee.js';

const measure = board => new Measures(board, Infinity);

/** For each chapter, the ideas of which a level's shortest win must use at least one. */
const ideas = [['slip'], ['feint'], ['feed'], ['race', 'sweep'], ['block'], ['shove']];

test('there are six chapters of ten levels, whose words fit the smallest window', () => {
	expect(chapters.map(chapter => chapter.levels.length)).toEqual([10, 10, 10, 10, 10, 10]);
	expect(chapters.filter(({lesson}) => lesson.length > 38)).toEqual([]);
	expect(levels.filter(({tip}) => tip.length > 38)).toEqual([]);
	const names = levels.map(level => level.puzzle.name);
	expect(new Set(names.filter(name => name.length <= 16)).size).toBe(60);
});

test('a level is known by its board, and not by its number or name', () => {
	const setup = levelSetup(35);
	const changed = change => levelOf({...setup, puzzle: {...setup.puzzle, ...change}});
	expect(changed({name: 'mine.txt'})).toBe(35);
	expect(changed({target: 0})).toBeUndefined();
	expect(changed({landing: {x: 0, y: 0}})).toBeUndefined();
	expect(changed({rows: setup.puzzle.rows.toReversed()})).toBeUndefined();
});

describe.each(levels)('level $number', ({number, puzzle: board, par}) => {
	test('is small, and is won in its par by the idea of its chapter', () => {
		const setup = levelSetup(number);
		const state = puzzle.start(setup);
		const {verdict, route} = puzzle.solver.solve(state);
		expect([verdict, route.length, levelOf(setup)]).toEqual(['shortest', par, number]);
		expect(winsBy(puzzle, state, route)).toBe(true);
		expect(par).toBeLessThanOrEqual(40);
		expect(Math.max(setup.width, setup.height)).toBeLessThanOrEqual(10);

		// The first level only teaches the goal.
		const used = ideasIn(board, route);
		expect(ideas[Math.floor((number - 1) / 10)].some(idea => used[idea] > 0)).toBe(number > 1);
	});

	test('has so few positions that a hint from any of them is exact', () => {
		expect(measure(board).positions.findAll(12_000)).toBe(true);
	});
});

test.each(levels.slice(20))(
	'level $number beats the naive player, and has no decoration',
	({puzzle: board}) => {
		const whole = measure(board);
		expect(whole.naiveChance).toBeLessThan(0.1);
		expect(thingsOn(board).filter(cell => lessDecorated(whole, cell, measure))).toEqual([]);
	},
);
