import {writeFileSync} from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {isWindows, temporaryFolder} from '../helpers/home.js';
import {controlC, down, enter, escape, left, right, tab, up} from '../helpers/keys.js';
import {eventually, launch} from '../helpers/pty.js';
import {figure, gameOf, show} from '../helpers/screen.js';

const board = frame =>
	frame
		.split('\n')
		.slice(1, 21)
		.map(line => line.slice(0, 56));

test.each([
	// Each of these returns to Move, so that Enter never meets Exit.
	['in the menu', [], [enter, up + enter + down, up + up + enter + down + down]],
	['on the board', [tab], [up, down, left, right, 'd', 's', '2', '4', 'z', 'y', escape + escape]],
])('1,000 keys in one write give the same game as slow keys, %s', async (_, lead, choices) => {
	const picks = await fc.sample(fc.constantFrom(...choices), {seed: 5, numRuns: 1000});
	const keys = [...lead, ...picks, '4'].join('').match(/\x1B\[[A-D]|[^]/g);
	keys.splice(1000, keys.length - 1001);
	const slow = show(gameOf('menu', {width: 60, height: 60}));
	slow.press(...keys);
	const [moves, commands] = ['Moves', 'Commands'].map(label => figure(slow.frame(), label));
	expect(Number(moves)).toBeGreaterThan(100);

	const fast = launch('--size 60 --seed 3');
	await fast.sees('Commands');
	fast.type(...keys);
	await fast.sees(new RegExp(`Moves +${moves} [^]*Commands +${commands} `));
	await eventually(() => board(fast.screen())).toEqual(board(slow.frame()));
});

test('keys typed during start-up count, up to an Exit', async () => {
	const game = launch('--seed 1');
	game.type(up, up, enter, '44', 'ddddd', 'q', 'ddd');
	await game.exited;
	expect(game.screen()).toContain('Total moves: 7');
});

test('a move and Ctrl+C in one write both count', async () => {
	const game = launch('--seed 1');
	await game.sees('Commands');
	game.type('d', controlC);
	expect(await game.exited).toMatchObject({exitCode: 0});
	expect(game.screen()).toContain('Total moves: 1');
});

test.skipIf(isWindows)('a burst of keys is painted as a few frames, not played out', async () => {
	const game = launch('--size 200x5 --seed 1');
	await game.sees(/Par +\d/);
	const before = game.output.length;
	game.type('d'.repeat(150));
	await game.sees(/Moves +150/);
	expect(game.output.length - before).toBeLessThan(5000);
});

test.skipIf(isWindows)('an arrow key split over two reads is still that key', async () => {
	const game = launch('--seed 1');
	await game.sees('Commands');
	await eventually(() => game.answers).toBe(1);
	game.type('2', '\u001B[');
	await game.sees(/Facing +down/);
	game.type('B');
	await game.sees('› 5 Exit');
});

test.skipIf(isWindows)('reports, the wheel and keys with no meaning change nothing', async () => {
	const noise = fc.constantFrom(
		...['[I', '[O', '[<0;14;5M', '[<35;2;4m', '[M 45', '[24;80R', '[?62;4c', '[29;5~', '[15~'].map(
			tail => escape + tail,
		),
		...['OP', 'OS', '[[A', '[<64;5;5M', '[?2026;2$y', '[201~', ']11;rgb:dd/44/55\u0007'].map(
			tail => escape + tail,
		),
		`${escape}P>|xterm(345)${escape}\\`,
		...'\u0004 \u0013 \u0001 \u0017 \u0000 \u007F é 漢 😀'.split(' '),
	);
	const game = launch('--seed 1');
	await game.sees('Commands');
	for (const bytes of await fc.sample(noise, {seed: 7, numRuns: 2000})) game.type(bytes);
	game.type('3');
	await game.sees(/Moves +0 [^]*Facing +up [^]*Commands +1 [^]*› 4 Move/);
});

test.each(['menu', 'pac-cookie', 'arcade'])(
	'random bytes and resizes never crash %s',
	async mode => {
		// Left out: the keys that exit or suspend, and Enter, which could choose Exit.
		const byte = fc.integer({min: 0, max: 255}).map(code => String.fromCharCode(code));
		const harmless = fc.oneof(byte, fc.constantFrom(up, down, left, right, escape, tab, ' ', '?'));
		const bursts = await fc.sample(fc.array(harmless, {size: 'medium'}), {seed: 11, numRuns: 40});
		const game = launch(`--mode ${mode} --seed 1`);
		await game.sees('Stats');
		for (const [index, burst] of bursts.entries()) {
			game.type(burst.join('').replaceAll(/[qQ5Mu\r\n\x03\x1A]/g, ''));
			game.resize(20 + ((index * 37) % 150), 5 + ((index * 11) % 50));
		}

		game.type('\u0001\u0001\u0001\u0001', controlC);
		expect(await game.exited).toMatchObject({exitCode: 0});
		expect(game.shell().replaceAll('\n', '')).toContain(`--mode ${mode}`);
	},
);

test.each([
	['--seed 1', '2\r4\r2\r4\r5\r', 'Total commands: 5'],
	['-m cookie --seed 1', 'd\rd\r\u001B[Bq', 'Final score: 3'],
	['--seed 1', '\u001B[1;2D\u001BOt\u001B[1;129D\u001BOtq', 'Total moves: 2'],
])('%s with the keys %j ends in "%s"', async (options, keys, closing) => {
	const game = launch(options);
	await game.sees('Commands');
	game.type(keys);
	await game.exited;
	expect(game.screen()).toContain(closing);
});

test('a Cyrillic letter is answered', async () => {
	const game = launch('-m cookie --seed 1');
	await game.sees('Commands');
	game.type('в');
	await game.sees('Invalid move! Use 1-5, arrows or udlr.');
});

test.skipIf(isWindows)(
	'the terminal is asked to report the wheel and the focus, whose loss pauses arcade',
	async () => {
		const game = launch('-m arcade --seed 3');
		await game.sees('Steer to start');
		expect(game.terminal.modes).toMatchObject({sendFocusMode: true, mouseTrackingMode: 'vt200'});
		expect(game.output).toContain('\u001B[?1007l');
		game.type(left, '\u001B[O');
		await game.sees('Paused');
	},
);

test('on Windows, Ctrl+Z is undo', async () => {
	const home = temporaryFolder();
	const file = path.join(home, 'windows.cjs');
	writeFileSync(
		file,
		"process.stdin; Object.defineProperty(process, 'platform', {value: 'win32'});",
	);
	const game = launch('--seed 1', {home, env: {NODE_OPTIONS: `-r ${JSON.stringify(file)}`}});
	await game.sees('Commands');
	game.type('d', '\u001A');
	await game.sees('Undone.');
});
