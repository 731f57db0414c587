import {expect, test} from 'vitest';
import {levelSetup} from '../../source/games/puzzle/index.js';
import {gameOf, handout, handoutLoss, mazeSetup, smallMenu, smallWin} from '../helpers/games.js';
import {down, escape, left} from '../helpers/keys.js';
import {show} from '../helpers/screen.js';
import {homeWith} from '../helpers/store.js';

const win = (wasted, more) => ({
	...gameOf(smallMenu, 'l'.repeat(wasted) + smallWin),
	par: 7,
	...more,
});

test.each([[[40, 12]], [[60, 20]], [[80, 24]], [[120, 30]]])(
	'Statistics has charts for each mode, in %j',
	async size => {
		const games = [
			win(4),
			win(1),
			win(0),
			win(0, {assisted: true}),
			gameOf(handout, handoutLoss),
			{...gameOf(levelSetup(1), 'rrdrr'), par: 5},
			gameOf(mazeSetup('arcade', ['%%%%%%', '%P.G.%', '%%%%%%']), 'r'.repeat(200)),
		];
		const app = show({name: 'games'}, {size, ...homeWith(...games)});
		app.press(left);
		await app.sees(/› Menu game +4 played, 4 won/);
		for (const part of [
			/★★★ █+░+ 2/,
			/★★☆ █+ 1/,
			/★☆☆ █+ 1/,
			/Moves over par/,
			/4┤ ██/,
			/0┤ ██ .. ▁▁ ▁▁/,
			/1\/60/,
			/0 days/,
		])
			expect(app.frame()).toMatch(part);
		expect(app.frame().split('\n')).toHaveLength(size[1]);

		app.press(down);
		expect(app.frame()).toMatch(/› Pac-Cookie +1 played, 0 won[^]*Win a game to see your stars/);
		app.press(down, down);
		expect(app.frame()).toMatch(/› Arcade +1 played[^]*Best +█+ \d+/);
	},
);

test('assisted points are shaded, and wins with no par are not denied', async () => {
	const arcade = gameOf(mazeSetup('arcade', ['%%%%%%', '%P.G.%', '%%%%%%']), 'r'.repeat(200));
	const games = [
		gameOf(smallMenu, smallWin),
		[arcade, {result: 300, assisted: true}],
		[arcade, {result: 100}],
	];
	const app = show({name: 'games'}, homeWith(...games));
	app.press(left);
	await app.sees(/1 played, 1 won[^]*Wins with no par are not charted/);
	app.press(down, down, down);
	expect(app.frame()).toMatch(/Best +░+ 300[^]*Average █+░+ 200[^]*Latest +█+ 100/);
});

test('with no games, Statistics says how to get some', async () => {
	const app = show({name: 'start'}, {size: [40, 12]});
	app.choose('Games and statistics');
	app.press(left);
	await app.sees(/‹Statistics›[^]*Nothing to count yet/);
	app.press(escape);
	expect(app.frame()).toContain('› Games and statistics');
});
