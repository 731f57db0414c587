import {readFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {run} from '../helpers/binary.js';
import {temporaryFolder} from '../helpers/home.js';

const file = path.resolve('examples/bot.js');

test('the bot plays some seeds, and its last game can be replayed', async () => {
	const home = temporaryFolder();
	const {status, stdout, stderr} = await run('1 3 game.json', {file, home});
	expect({status, stderr}).toEqual({status: 0, stderr: ''});
	const [, moves] = /Seed 3, after (\d+) moves/.exec(stdout);
	const wins = stdout.match(/escaped/g).length;
	expect(stdout).toMatch(new RegExp(`Won ${wins} of 3, with \\d+ moves over par`));

	const replay = await run('replay game.json --json', {home});
	expect(JSON.parse(replay.stdout.trim().split('\n').at(-1)).figures.moves).toBe(Number(moves));
});

test('it stays short', () => {
	expect(readFileSync(file, 'utf8').trim().split('\n').length).toBeLessThan(60);
});
