import {expect, test} from 'vitest';
import {dayOf} from '../../source/games/daily.js';
import {chapters, levels, levelSetup, puzzleSetup} from '../../source/games/puzzle/index.js';
import {newGame, usualSetup} from '../../source/games/setup.js';
import {gameOf} from '../helpers/games.js';
import {down, enter, left, pasted, right, up} from '../helpers/keys.js';
import {act, figure, show} from '../helpers/screen.js';
import {homeWith, recordsIn} from '../helpers/store.js';

function routeOf(level) {
	const {rules, state} = newGame(levelSetup(level));
	return rules.solver.solve(state).route;
}

const won = level => gameOf(levelSetup(level), routeOf(level));

/** Spooky reaches the cookie first, whatever the player does. */
const race = puzzleSetup({name: 'race', target: 1, rows: ['HHHHHHHH', 'HS*  P  ', 'HHHHHHHH']});
const hall = puzzleSetup({name: 'hall', target: 1, rows: ['HHHHHHH', 'HS  P* ', 'HHHHHHH']});

test.each([[[40, 12]], [[80, 24]]])(
	'the map shows stars, and starts on the first unsolved level, in %j',
	async size => {
		const app = show({name: 'start'}, {size, ...homeWith(won(1), won(2), won(4))});
		await app.sees(/Puzzles +3 of \d+/);
		app.choose('Puzzles');
		expect(app.frame()).toMatch(/★★★ ★★★› 3 +★★★ +5 /);
		expect(app.frame()).toContain(levels[2].tip);
		expect(app.frame().split('\n')).toHaveLength(size[1]);
		app.press(down, left, enter);
		expect(app.autosave.session.setup).toEqual(levelSetup(chapters[1].levels[1].number));
	},
);

test('a win offers the next level first, and the last level has none', () => {
	const app = show(newGame(levelSetup(1)));
	app.think();
	app.press(...routeOf(1));
	expect(app.frame()).toMatch(/★★★[^]*› Next level/);
	app.press(down, up, enter);
	expect(app.frame()).toContain('level 2');
	expect(show(won(levels.length)).frame()).toMatch(/› Start over/);
});

test('the goal and the tip stay in view, and a narrow window shows them in turn', () => {
	const [goal, {tip}] = ['Eat all 3 cookies, then take the exit.', levels[4]];
	const app = show(newGame(levelSetup(5)), {size: [40, 12]});
	expect(app.frame()).toContain(goal);
	app.press(routeOf(5)[0]);
	expect(app.frame()).toContain(tip);
	app.resize([80, 24]);
	expect(app.frame()).toContain(`${tip} ${goal}`);
});

test('a paste into a window that is too small is no key', () => {
	const app = show(newGame(levelSetup(1)), {size: [20, 5]});
	app.press(pasted('q'));
	app.resize([80, 24]);
	expect(figure(app.frame(), 'Moves')).toBe('0');
});

test('Enter straight after the winning letter goes to the next level', () => {
	const app = show(newGame(levelSetup(1)));
	app.press(...routeOf(1), enter);
	expect(app.frame()).toContain('level 2');
});

test('losses, undo and starting over are free, and are all one stored game', async () => {
	const app = show(newGame(hall));
	app.press(left, left);
	expect(app.frame()).toMatch(/› Undo[^]*You lose!/);
	app.press(enter, left, 'x');
	expect(figure(app.frame(), 'Moves')).toBe('0');
	app.press(right, right);
	await act(async () => app.writes.flush());
	expect([recordsIn(app.folder, 'unfinished'), recordsIn(app.folder, 'finished')]).toMatchObject([
		[],
		[{commands: 'rr', assisted: false}],
	]);
});

test('a hint marks the result, even after starting over', () => {
	const app = show(newGame(hall));
	app.followHint(1);
	app.press('x', right, right);
	expect(app.frame()).toMatch(/assisted/i);
});

test('a hint names the move after which no win was left, or says that there never was one', () => {
	// The first level that one step can spoil without ending it.
	const [level, log] = levels
		.flatMap(({number}) => [...'udlr'].map(step => [number, step]))
		.find(([number, step]) => {
			const {rules, state} = gameOf(levelSetup(number), step);
			return !rules.outcome(state) && rules.solver.hint(state).verdict === 'impossible';
		});
	for (const [game, words] of [
		[gameOf(levelSetup(level), log), 'No win was left after move 1.'],
		[gameOf(race, 'l'), 'This board has no win.'],
	]) {
		const app = show(game);
		app.followHint(0);
		expect(app.frame()).toContain(words);
	}
});

test('a level that was begun goes on from the map', async () => {
	const app = show({name: 'puzzles'}, homeWith(gameOf(levelSetup(1), routeOf(1)[0])));
	app.press(enter);
	expect(figure(app.frame(), 'Moves')).toBe('1');
});

test('a new puzzle is made off the screen, and its record holds its board', async () => {
	const app = show({name: 'puzzles'});
	app.press(up, enter);
	expect(app.frame()).toContain('Making the puzzle');
	app.think();
	app.followHint(1);
	await act(async () => app.writes.flush());
	expect(recordsIn(app.folder, 'unfinished')).toMatchObject([
		{setup: {grade: 'easy', seed: 77, puzzle: {rows: expect.any(Array)}}},
	]);
});

test('Another game after a new puzzle makes a different one, of the same grade', () => {
	const app = show(gameOf({...hall, grade: 'easy'}, 'rr'));
	app.choose('Another game');
	app.think();
	const {grade, puzzle} = app.autosave.session.setup;
	expect(grade).toBe('easy');
	expect(puzzle.rows).not.toEqual(hall.puzzle.rows);
});

test.each([
	['before', games => games],
	['after', games => games.toReversed()],
])('the map shows an unaided win, and not a shorter one with a hint %s it', async (_, order) => {
	const slow = gameOf(levelSetup(1), `rl${routeOf(1)}`);
	const games = order([{...won(1), assisted: true}, slow]);
	const app = show({name: 'puzzles', level: 1}, homeWith(...games));
	await app.sees(`yours ${routeOf(1).length + 2}`);
});

test("only the usual grade is the day's puzzle", () => {
	const setup = {...usualSetup('puzzle', 20_300_131), ...hall, seed: 20_300_131};
	expect([setup, {...setup, grade: 'easy'}, {...hall, seed: 20_300_131}].map(dayOf)).toEqual([
		'2030-01-31',
		undefined,
		undefined,
	]);
});
