import {mkdirSync, renameSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import stringWidth from 'string-width';
import {expect, test, vi} from 'vitest';
import {dailySetup} from '../../source/games/daily.js';
import {levelSetup} from '../../source/games/puzzle/index.js';
import {gameOf, handout, handoutLoss, mazeSetup, smallMenu, smallWin} from '../helpers/games.js';
import {temporaryFolder} from '../helpers/home.js';
import {down, enter, escape, left, right, up} from '../helpers/keys.js';
import {act, figure, show} from '../helpers/screen.js';
import {homeWith, logsIn, textOf} from '../helpers/store.js';

const long = gameOf({...smallMenu, width: 30, height: 15}, 'rd'.repeat(12));
const endless = gameOf({...smallMenu, width: 3, height: 3}, 'r');
const won = {...gameOf(smallMenu, smallWin), par: 7};

async function gamesWith(games, size) {
	const app = show({name: 'games'}, {size, ...homeWith(...games)});
	await app.sees(`1 of ${games.length}`);
	return app;
}

test.each([[[40, 12]], [[80, 24]]])(
	'every game is listed, newest first, with its date, in %j',
	async size => {
		const app = await gamesWith([long, won, gameOf(handout, handoutLoss), endless], size);
		expect(app.frame()).toMatch(
			/Menu game 3x3 +1 move[^]*Pac-Cookie 10x10.* lost[^]*5x5 +7 moves ★★★[^]*30x15 +24 moves[^]*\d{4}-\d\d-\d\d \d\d:\d\d/,
		);
		expect(app.frame().split('\n')).toHaveLength(size[1]);
	},
);

test('an older game can be continued, and keeps its one file', async () => {
	const app = await gamesWith([long, endless]);
	app.press(down, enter, enter, 'd');
	expect(figure(app.frame(), 'Moves')).toBe('25');
	await app.sees('Moves');
	await app.writes.flush();
	expect(logsIn(app.folder, 'unfinished').map(log => log.length)).toEqual([25, 1]);
});

test('a finished game can be reviewed, and dealt again', async () => {
	const app = await gamesWith([won, endless]);
	app.press(down, enter, enter);
	app.think();
	expect(app.frame()).toContain('Perfect');
	app.press(escape);
	app.choose('Start over');
	expect([figure(app.frame(), 'Cookies'), app.autosave.session.setup.seed]).toEqual(['0/2', 1]);
});

test('a game is deleted only after a confirmation, and then Continue forgets it', async () => {
	const app = show(gameOf(smallMenu));
	app.press('d', escape);
	app.choose('Start screen');
	app.choose('Games');
	await app.sees('1 of 1');
	app.press(enter);
	app.choose('Delete');
	app.press(enter);
	await act(async () => app.writes.flush());
	expect(logsIn(app.folder, 'unfinished')).toEqual(['r']);

	app.choose('Delete');
	app.choose('Delete it');
	await app.sees('None yet');
	app.press(escape);
	expect(app.frame()).toContain('› Games');
	expect([logsIn(app.folder, 'unfinished'), app.frame().includes('Continue')]).toEqual([[], false]);
});

test('the other lists hold the unfinished games and the bests', async () => {
	const app = await gamesWith([long, {...gameOf(smallMenu, `l${smallWin}`), par: 7}, won]);
	app.press(right);
	expect(app.frame()).toMatch(/‹ Unfinished ›[^]*30x15[^]*1 of 1/);
	app.press(right);
	await app.sees(/‹ Bests ›[^]*7 moves ★★★[^]*1 of 1/);
	app.press(left, left);
	expect(app.frame()).toContain('1 of 3');
});

test('a damaged file is listed, and can be deleted', async () => {
	const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
	const {folder} = homeWith(endless);
	writeFileSync(path.join(folder, 'unfinished', 'mine.json'), '{');
	const app = show({name: 'games'}, {folder});
	await app.sees(/mine\.json +unreadable/);
	app.press(up, enter, enter, down, enter);
	await app.sees('1 of 1');
	printed.mockRestore();
});

test('rows line up whatever their mazes are called', async () => {
	const wins = ['迷路'.repeat(20), 'hall'].map(name =>
		gameOf(mazeSetup('menu', ['%P.%'], name), 'r'),
	);
	const app = await gamesWith(wins);
	const [first, second] = app.frame().match(/^.*1 move/gm);
	expect(app.frame()).toMatch(/迷路.*…/);
	expect(stringWidth(first)).toBe(stringWidth(second));
});

test('a long list is crossed by pages, and by End', async () => {
	const folder = temporaryFolder();
	mkdirSync(path.join(folder, 'finished'));
	for (let index = 1000; index < 1300; index++) {
		writeFileSync(path.join(folder, 'finished', `${index}-01-01.json`), textOf(won));
	}

	const app = show({name: 'games'}, {folder});
	await app.sees('1 of 300');
	app.press('\u001B[6~');
	expect(app.frame()).toContain('17 of 300');
	app.press('\u001B[F');
	expect(app.frame()).toContain('300 of 300');
});

test('a daily game keeps its whole date, and a score is in points', async () => {
	const daily = gameOf(dailySetup('pac-cookie', '2030-01-31'), 'd');
	const arcade = gameOf(mazeSetup('arcade', ['%%%%%%', '%P.G.%', '%%%%%%']), 'r'.repeat(200));
	const app = await gamesWith([daily, arcade], [120, 30]);
	expect(app.frame()).toMatch(/test\.lay.* {2}\d+ points[^]*Pac-Cookie daily 2030-01-31 /);
});

test.each([['Continue'], ['Replay'], ['Delete', 'Delete it']])(
	'%s says so if another window has moved the game on, and the list catches up',
	async (...choices) => {
		const printed = vi.spyOn(console, 'error');
		const app = await gamesWith([long]);
		const file = path.join(app.folder, 'unfinished', '1000.json');
		app.press(enter);
		renameSync(file, file.replace('.json', '-next.json'));
		for (const choice of choices) app.choose(choice);
		await app.sees('has been moved or changed');
		await act(async () => app.library.refresh());
		await app.sees('1 of 1');
		app.press(enter, enter);
		expect(figure(app.frame(), 'Moves')).toBe('24');
		expect(printed).not.toHaveBeenCalled();
		printed.mockRestore();
	},
);

test.each([[[40, 12]], [[80, 24]]])('a daily game keeps its whole date in %j', async size => {
	const game = gameOf(dailySetup('menu', '2030-01-31'));
	const {route} = game.rules.solver.hint(game.state);
	const app = await gamesWith([{...gameOf(game.setup, route), par: route.length}], size);
	expect(app.frame()).toMatch(/› Menu game.* 01-31 +\d+ moves ★★★/);
});

test('the highlighted game is pictured as it was left, unless it is too large', async () => {
	const huge = gameOf({...smallMenu, width: 1000, height: 1000}, 'r');
	const wandered = gameOf(smallMenu, `${'rl'.repeat(3000)}d2`);
	const app = await gamesWith([huge, wandered, gameOf(handout, 'dd')]);
	await app.sees(/H.*G/);
	app.press(down);
	await app.sees(/ < +\. /);
	app.press(down);
	expect(app.frame()).toContain('Too large for a picture.');
	app.resize([40, 12]);
	expect(app.frame()).not.toContain('picture');
});

test('a level is given no seed, in the list or at its end', async () => {
	const app = show(gameOf(levelSetup(1), 'rrdr'));
	app.press(right);
	expect(app.frame()).toContain('Result');
	expect(app.frame()).not.toContain('Seed');
	app.choose('Start screen');
	app.choose('Games');
	await app.sees('1 of 1');
	expect(app.frame()).not.toContain('seed');
});
