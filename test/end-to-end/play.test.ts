import {mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {dailySetup} from '../../source/games/daily.js';
import {dataFolderOf} from '../helpers/binary.js';
import {gameOf, handoutLoss, smallMenu} from '../helpers/games.js';
import {isWindows, temporaryFolder} from '../helpers/home.js';
import {controlC, down, enter, left, up} from '../helpers/keys.js';
import {eventually, launch} from '../helpers/pty.js';
import {homeWith, recordsIn} from '../helpers/store.js';

test('arrow keys and Enter alone lead from the start screen to the closing statistics', async () => {
	const game = launch('');
	await game.sees(/› Menu game +‹ 20x10 ›/);
	game.type(left);
	await game.sees('‹ 10x10 ›');
	game.type(enter);
	await game.sees('Menu game · 10x10');
	game.type(up, up, enter);
	await game.sees(/Facing +down/);
	game.type(down, down, enter, enter, enter);
	await game.sees(/Moves +3/);
	game.type(down, enter);
	await game.sees('Press Enter again to exit.');
	game.type(enter);

	expect(await game.exited).toMatchObject({exitCode: 0});
	expect(game.screen()).toMatch(/^Total moves: 3\nCookies eaten: \d\n.*\nTotal commands: 5\n/);
	expect(game.screen()).toContain('\nThe game is saved. To go on with it:\npac-cookie resume\n');
	expect(game.screen()).toMatch(/\npac-cookie --mode menu --size 10x10 --seed \d+$/);
});

test('Space plays a game to its end, which becomes an assisted best', async () => {
	const game = launch('--mode pac-cookie --seed 3');
	await game.sees(/Par +\d+/);
	game.type('t');
	await game.sees('Hint:');
	game.type(' '.repeat(200));
	await game.sees(/You win!.*New assisted best!/);
	game.type('q');
	await game.exited;
	expect(game.screen()).toMatch(/^Congratulations! You win!\nFinal score: \d+/);

	const scores = launch('scores', {home: game.home});
	await scores.sees(/pac-cookie +\d+ moves +assisted +3 +10x10/);
});

const savedGames = home =>
	readdirSync(home, {recursive: true}).filter(file => /finished.*\.json$/.test(file));

const bySignal = [
	['SIGTERM', game => game.pty.kill('SIGTERM')],
	['a closed window', game => game.pty.destroy()],
	[
		'kill -9',
		async game => {
			await eventually(() => savedGames(game.home)).toHaveLength(1);
			game.pty.kill('SIGKILL');
		},
	],
];

test.each([['Ctrl+C', game => game.type(controlC)], ...(isWindows ? [] : bySignal)])(
	'after %s, resume brings back the game and its history',
	async (_, leave) => {
		const game = launch('--size 30x20 --seed 9');
		await game.sees('Commands');
		game.type('dddssz');
		await game.sees('Undone.');
		await leave(game);
		const {signal} = await game.exited;
		expect(signal).not.toBe(6);

		const resumed = launch('resume', {home: game.home});
		await resumed.sees(/30x20[^]*Moves +4/);
		resumed.type('y');
		await resumed.sees(/Moves +5/);
		resumed.type('zzzzz');
		await resumed.sees(/Moves +0/);
		resumed.type('q');
		await resumed.exited;
		expect(savedGames(game.home)).toHaveLength(1);
	},
);

test('a recorded game replays on the screen', async () => {
	const file = path.join(temporaryFolder(), 'game.json');
	const recorded = launch(['--seed', '1', '--record', file]);
	recorded.type('dsq');
	await recorded.exited;

	const replay = launch(['replay', file]);
	await replay.sees(/Moves +2[^]*Paused at 1x, 2 of 2/);
	replay.type(left, up);
	await replay.sees(/Moves +1[^]*Paused at 2x, 1 of 2/);
});

test('arcade runs by itself once it is steered', async () => {
	const game = launch('--mode arcade --seed 3');
	await game.sees('Ready!');
	game.type(left);
	await game.sees(/Score +20/);
	game.type('p');
	await game.sees('Paused');
});

test('arcade ends with its last life, and the game is stored as finished', async () => {
	const home = temporaryFolder();
	writeFileSync(path.join(home, 'trap.lay'), '%%%%%%%\n%G .P.%\n%%%%%%%\n');
	const game = launch(['-m', 'arcade', '--speed', 'fast', '--maze', path.join(home, 'trap.lay')], {
		home,
	});
	await game.sees('Ready!');
	await eventually(() => (game.type(left), game.screen())).toMatch(/Game over!|fault/);
	game.type('q');
	expect(await game.exited).toMatchObject({exitCode: 0});
	expect(recordsIn(dataFolderOf(home), 'finished')).toHaveLength(1);
});

test('Exit does not wait for the solver', async () => {
	const game = launch('--size 1000 --seed 1');
	game.type('t');
	await game.sees('Thinking');
	game.type('q');
	expect(await game.exited).toMatchObject({exitCode: 0});
	// Par on this board has six digits.
	expect(game.output).not.toMatch(/\d{6}/);
});

test('flags take nothing from what the start screen remembers', async () => {
	const first = launch('');
	await first.sees('‹ 20x10 ›');
	first.type(left, enter, 'b', 'q');
	await first.exited;
	await launch('--seed 1', {home: first.home}).sees(/20x10[^]*> is your mouth/);
	await launch('', {home: first.home}).sees('‹ 10x10 ›');
});

test('a long game shows how far it has opened, and can be left', async () => {
	const {home, files} = homeWith(gameOf(smallMenu, 'r'));
	writeFileSync(
		files[0],
		readFileSync(files[0], 'utf8').replace('"r"', `"${'rl'.repeat(15_000_000)}"`),
	);
	for (const command of ['resume', 'resume --plain']) {
		const game = launch(command, {home});
		await game.sees(/Opening: [1-9]/);
		game.type(controlC);
		await game.exited;
		expect(game.output).not.toMatch(/Moves|Enter a command/);
	}
});

test('--plain at a terminal asks for the size, unless an option describes the game', async () => {
	const game = launch('--plain');
	await game.sees('Grid size, as WxH (Enter for 20x10):');
	game.type('0', enter);
	await game.sees('Invalid size: use WxH or N, from 1x1 to 1000x1000.');
	game.type('3 1', enter);
	await game.sees(/^> \. \.\n\nEnter a command:/m);

	const usual = launch('--plain');
	usual.type(enter);
	await usual.sees(/^>( [.O]){19}\n(.{39}\n){9}\n/m);
	await launch('--plain --seed 1').sees(/^1: Menu/);
});

test('arcade with no clock is assisted, and a route that solve has shown assists nothing', async () => {
	const arcade = launch('--plain -m arcade --seed 1');
	const {home} = arcade;
	arcade.type('l', enter, 'quit', enter);
	await arcade.exited;
	expect(recordsIn(dataFolderOf(home), 'unfinished')[0].assisted).toBe(true);

	await launch('solve -s 5 --seed 1', {home}).exited;
	const game = launch('-s 5 --seed 1', {home});
	game.type('sssdddd');
	await game.sees('New personal best!');
});

test("--json at a terminal is a program's game, and is not stored", async () => {
	const game = launch('--json --seed 1');
	await game.sees('"board"');
	game.type('4', enter, '5', enter);
	await game.exited;
	expect(recordsIn(dataFolderOf(game.home), 'unfinished')).toEqual([]);
});

test("leaving after a daily game prints one line to share, which is the day's first result", async () => {
	const {rules, state} = gameOf(dailySetup('menu', '2020-02-29'));
	const {route} = rules.solver.solve(state);
	const keys = route.replaceAll(/./g, step => 'wasd'['uldr'.indexOf(step)]);
	const line = `pac-cookie daily 2020-02-29, Menu game: ${route.length + 1} moves, par ${route.length} ★★☆, unaided`;
	const home = temporaryFolder();
	for (const detour of ['a', '']) {
		const game = launch('--seed 20200229', {home});
		game.type(detour, keys, 'q');
		await game.exited;
		expect(game.screen().split('\n').slice(-2)).toEqual(['', line]);
	}
});

test('a review comes from the thread, and opens at its mark', async () => {
	const game = launch('-m cookie --spooky 0 --seed 10567861');
	game.type(handoutLoss, down, down, down, enter);
	await game.sees('After right, no win was left.');
});

test('the line to share says when the result was assisted', async () => {
	const game = launch('-m cookie --seed 20200229');
	game.type('dz', 'rl'.repeat(40), 'q');
	await game.exited;
	expect(game.screen()).toMatch(/daily 2020-02-29, Pac-Cookie: lost, assisted$/);
});

test('a game that was deleted elsewhere is not said to be saved', async () => {
	const game = launch('--seed 1');
	const folder = dataFolderOf(game.home);
	await game.sees(/Par +\d/);
	game.type('d');
	await eventually(() => recordsIn(folder, 'unfinished')).toHaveLength(1);
	rmSync(folder, {recursive: true});
	game.type('q');
	await game.exited;
	expect(game.screen()).toContain('To play this game again');
	expect(game.screen()).not.toContain('saved');
});

test.skipIf(isWindows)('a warning reaches the shell even if a signal ends the game', async () => {
	const home = temporaryFolder();
	mkdirSync(path.dirname(dataFolderOf(home)), {recursive: true});
	writeFileSync(dataFolderOf(home), '');
	const game = launch('--seed 1', {home});
	game.type('d');
	await game.sees(/Moves +1 /);
	game.pty.kill('SIGTERM');
	await game.exited;
	expect(game.screen()).toContain("Can't save games");
});

test('c hands the text to share to the terminal, and leaves the screen whole', async () => {
	const game = launch('-m cookie --seed 20200229');
	const copied = [];
	game.terminal.parser.registerOscHandler(52, data => copied.push(data) > 0);
	game.type('rl'.repeat(40));
	await game.sees('daily 2020-02-29, Pac-Cookie');
	game.type('c');
	await game.sees(/Result[^]*Asked the terminal/);
	const text = 'pac-cookie daily 2020-02-29, Pac-Cookie: lost, unaided';
	expect(copied).toEqual([`c;${btoa(text)}`]);
});
