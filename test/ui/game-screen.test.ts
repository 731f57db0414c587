import {describe, expect, test} from 'vitest';
import {down, enter, escape, left, right, tab, up} from '../helpers/keys.js';
import {figure, gameOf, show} from '../helpers/screen.js';

test('the menu game at 80x24', () => {
	const app = show(gameOf('menu'));
	app.think();
	app.press(down, enter, down, down, enter, enter);
	expect(`\n${app.frame()}`).toMatchInlineSnapshot(`
		"
		╭─ Menu game · 20x10 ──────────────────────────────────╮╭─ Stats ──────────────╮
		│                                                      ││ Moves              2 │
		│                                                      ││ Cookies         0/16 │
		│                                                      ││ Per cookie       n/a │
		│                                                      ││ Facing          down │
		│      ┌─────────────────────────────────────────┐     ││ Commands           3 │
		│      │   . . . . . . . . . . . . . . . . . . . │     ││ Par               52 │
		│      │   . . . . O . . . . . . . . . . . . . . │     ││                      │
		│      │ ^ . . O . . . . . . O . . . . . . . . . │     ││ ···················· │
		│      │ . . O . . . . . . . . . . . . . . . . . │     ││                      │
		│      │ . . . . . . . . . . . . O . . . . . O . │     ││                      │
		│      │ . . O . . . . . . . . . . . . . . . . . │     ││                      │
		│      │ . O . . . . . . . . . . . . . . . . . . │     ││                      │
		│      │ . . O . . . . . . . . . . . . . . . . . │     ││ Seed               3 │
		│      │ . O O . . . . . . . . . O . . . . . . . │     │╰──────────────────────╯
		│      │ . O . . O . O . . . . . . O . . . . . . │     │┏━ Commands ━━━━━━━━━━━┓
		│      └─────────────────────────────────────────┘     │┃   1 Menu             ┃
		│                                                      │┃   2 Turn Left        ┃
		│                                                      │┃   3 Turn Right       ┃
		│                                                      │┃ › 4 Move             ┃
		│                                                      │┃   5 Exit             ┃
		╰──────────────────────────────────────────────────────╯┗━━━━━━━━━━━━━━━━━━━━━━┛

		 ↑↓ choose  Enter do it  Tab steer  z undo  t hint  ? keys  q exit"
	`);
});

test('Pac-Cookie at 40x12', () => {
	const app = show(gameOf('pac-cookie'), {size: [40, 12]});
	app.press(down, down, left);
	expect(`\n${app.frame()}`).toMatchInlineSnapshot(`
		"
		  H H H H H H H H H H    Score         2
		  H   * * * * * * * H    Target       20
		  H   * * * * * * * H    Cookies left 48
		  H P * H * * H * * H    Next jump     8
		  H * * H * * H * * H    ········· Par …
		  H * * H * * H * *gH      1 Menu
		  H * * H * * H * G H      2 Turn Left
		  H * * H * S H *   H      3 Turn Right
		  H * * * * * * *   *      4 Move ←
		  H H H H H H H H H H      5 Exit
		 Ouch!
		 ←↑↓→ steer  ? keys              Seed 3"
	`);
});

describe('keys', () => {
	test.each([
		['menu', ['2', '4', '4'], 2, 'down'],
		['menu', ['D', 'S', 'a'], 3, 'left'],
		['menu', [right, 'l', 'h'], 0, 'left'],
		['menu', [tab, right, 'l', 'j', 'k', 'h'], 5, 'left'],
		['menu', ['j', enter, 'j', 'j', enter], 1, 'down'],
		['menu', ['\u0004'], 0, 'left'],
		['pac-cookie', ['d', 'r', 'u', 'l'], 4, 'left'],
		['pac-cookie', ['s', 'j', 'w'], 0, 'right'],
		['pac-cookie', ['3', '4'], 1, 'down'],
		['pac-cookie', [enter, up, up, enter, enter], 2, 'right'],
	])('in %s, %j makes %i moves and faces %s', (mode, keys, moves, facing) => {
		const app = show(gameOf(mode));
		app.press(...keys);
		expect([figure(app.frame(), 'Moves'), figure(app.frame(), 'Facing')]).toEqual([
			`${moves}`,
			facing,
		]);
	});

	test('steering counts as its turns and Move, and undoes as one step', () => {
		const app = show(gameOf('menu'));
		app.press('d');
		expect(figure(app.frame(), 'Commands')).toBe('3');
		app.press('z');
		expect(app.frame()).toMatch(/Facing +left[^]*Commands +0[^]*Undone\.[^]*assisted/);
		app.press('z');
		expect(app.frame()).toContain('Nothing to undo.');
		app.press('y');
		expect(figure(app.frame(), 'Commands')).toBe('3');
	});

	test('the heavy frame shows where the focus is', () => {
		const app = show(gameOf('menu'));
		expect(app.frame()).toMatch(/╭─ Menu game[^]*┏━ Commands[^]*› 1 Menu/);
		app.press(tab);
		expect(app.frame()).toMatch(/┏━ Menu game[^]*╭─ Commands[^›]*$/);
	});
});

describe('the Menu', () => {
	test('lists keys and symbols beside the board, and counts only as a numbered command', () => {
		const app = show(gameOf('menu'));
		app.press('?');
		expect(app.frame()).toMatch(/> \. [^]*z y +undo\/redo[^]*Restart[^]*O +Cookie/);
		app.press(escape, '1', escape);
		expect(figure(app.frame(), 'Commands')).toBe('1');
	});

	test('Restart deals the same board, and New game leads to the start screen', () => {
		const app = show(gameOf('menu'));
		const dealt = app.frame();
		app.press('d', 's', '?', up, up, enter);
		expect(app.frame()).toBe(dealt);
		app.press('?', up, enter);
		expect(app.frame()).toContain('Personal bests');
	});

	test.each([24, 33, 34, 45, 46, 60])('shows the keys and the legend once, in %i rows', rows => {
		const app = show(gameOf('arcade'), {size: [100, rows]});
		app.press('?');
		expect(app.frame().match(/this menu|Ghost door/g)).toHaveLength(2);
	});

	test('has pages in a small window', () => {
		const app = show(gameOf('pac-cookie'), {size: [40, 12]});
		app.press('?', right);
		expect(app.frame()).toMatch(/udlr +steer/);
		app.press(enter);
		expect(app.frame()).toMatch(/S +Spooky/);
		app.press(right);
		expect(app.frame()).toContain('› 1 Menu');
	});
});

describe('hints', () => {
	test('t marks and names a step, and the route is kept until it is left', () => {
		const app = show(gameOf('menu', {width: 5, height: 3, seed: 1}));
		app.press('t');
		expect(app.frame()).toContain('Thinking…');
		app.think();
		expect(app.frame()).toMatch(
			/\+ +O +\+[^]*Hint: right \(Turn Right twice, Move\)\. The shortest/,
		);
		app.press('2');
		expect(app.frame()).toContain('Hint: right (Turn Left, Move).');
		app.press('4');
		expect(app.frame()).not.toContain('Hint');
	});

	test('Spaces pressed while it thinks are all played', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(' ', ' ', ' ');
		app.think();
		app.press(' ');
		expect(figure(app.frame(), 'Moves')).toBe('4');
		expect(app.questions.size).toBe(0);
	});

	test('a move takes the question back', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(' ', 'd');
		app.think();
		expect(figure(app.frame(), 'Moves')).toBe('1');
		expect(app.frame()).not.toMatch(/Hint|assisted/);
	});
});

describe('the end screen', () => {
	const fatal = 'dddddddrr'.split('');

	test('says why the game ended, and undo brings the player back', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(...fatal);
		expect(app.frame()).toMatch(/ H [^]*› Play again[^]*You lose! +Spooky ate you\./);
		app.press(down, down, enter);
		expect(app.frame()).toMatch(/Commands[^]*Undone/);
	});

	test('marks where the player was caught, and drops the figures that mattered only in play', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(...fatal);
		expect(app.frame()).toMatch(/Result[^]*Score +8[^]*S×/);
		expect(app.frame()).not.toMatch(/Facing|Next jump/);
	});

	test.each([[[40, 12]], [[64, 23]], [[80, 24]], [[200, 50]]])(
		'shows a win whole in %j',
		async size => {
			const app = show(gameOf('pac-cookie'), {size});
			app.press(...' '.repeat(60).split(''));
			app.think();
			await app.sees(/Moves +\d+[^]*New best +\d+[^]*Par +\d+[^]*Exit[^]*You win![^]*You escaped/);
			expect(app.frame().split('\n')).toHaveLength(size[1]);
		},
	);

	test('offers another deal, and a replay that leads back', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(...fatal, down, down, down, enter);
		expect(app.frame()).toMatch(/Playing at 1x, 0 of \d/);
		app.press(escape);
		expect(app.frame()).toContain('› Replay');
		app.press(up, up, up, enter);
		expect([figure(app.frame(), 'Moves'), figure(app.frame(), 'Seed')]).toEqual(['0', '77']);
	});

	test('outlasts a repeated Enter, and a cleared board can be wandered on', async () => {
		const app = show(gameOf('menu', {width: 5, height: 3, seed: 1}));
		app.think();
		app.press('2', '2', down, down, down, enter, enter, enter);
		await app.sees(
			/Moves +1 [^]*New best +1 [^]*Par +1 [^]*All cookies eaten!.*New personal best!/,
		);
		app.press(down, down, down, enter, 's');
		expect(app.frame()).toMatch(/Moves +2 [^]*› 4 Move/);
	});

	test('shows the best that a worse game did not beat', async () => {
		const app = show(gameOf('menu', {width: 5, height: 3, seed: 1}));
		app.press('d');
		await app.sees('New personal best!');
		app.press(down, enter, 's', 'd', 'w');
		await app.sees(/Moves +3 [^]*Best +1 /);
		expect(app.frame()).not.toContain('New personal best');
	});
});
