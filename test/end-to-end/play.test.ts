import {readdirSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {isWindows, temporaryFolder} from '../helpers/home.js';
import {controlC, down, enter, left, up} from '../helpers/keys.js';
import {eventually, launch} from '../helpers/pty.js';

test('arrow keys and Enter alone lead from the start screen to the closing statistics', async () => {
	const game = launch('');
	await game.sees(/› Menu game +‹ 20x10 ›/);
	game.type(left);
	await game.sees('‹ 10x10 ›');
	game.type(enter);
	await game.sees('Menu game · 10x10');
	game.type(down, enter);
	await game.sees(/Facing +down/);
	game.type(down, down, enter, enter, enter);
	await game.sees(/Moves +3/);
	game.type(down, enter);

	expect(await game.exited).toMatchObject({exitCode: 0});
	expect(game.screen()).toMatch(/^Total moves: 3\nCookies eaten: \d\n.*\nTotal commands: 5\n/);
	expect(game.screen()).toMatch(/\npac-cookie --mode menu --size 10x10 --seed \d+$/);
});

test('Space plays a game to its end, which becomes an assisted best', async () => {
	const game = launch('--mode pac-cookie --seed 3');
	await game.sees(/Par +\d+/);
	game.type(' '.repeat(200));
	await game.sees(/You win!.*New personal best!/);
	game.type('q');
	await game.exited;
	expect(game.screen()).toMatch(/^Congratulations! You win!\nFinal score: \d+/);

	const scores = launch('scores', {home: game.home});
	await scores.sees(/pac-cookie +\d+ moves +assisted +3 +10x10/);
});

const savedGames = home =>
	readdirSync(home, {recursive: true}).filter(file => path.extname(file) === '.json');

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
		await resumed.sees(/30x20[^]*Moves +4[^]*Seed +9[^]*assisted/);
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

test('Exit does not wait for the solver', async () => {
	const game = launch('--size 1000 --seed 1');
	game.type('t');
	await game.sees('Thinking');
	game.type('q');
	expect(await game.exited).toMatchObject({exitCode: 0});
	// Par on this board has six digits.
	expect(game.output).not.toMatch(/\d{6}/);
});
