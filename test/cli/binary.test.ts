import {spawn, spawnSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {once} from 'node:events';
import {closeSync, existsSync, openSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {readRequest} from '../../source/cli/request.js';
import {filesIn, launch, run, typed} from '../helpers/binary.js';
import {handoutWin} from '../helpers/games.js';
import {binary, environmentOf, isWindows, temporaryFolder} from '../helpers/home.js';

test("the handout's winning game is printed byte for byte, and stores nothing", async () => {
	const home = temporaryFolder();
	const command = '--mode pac-cookie --spooky 0 --seed 10567861';
	const {status, stdout, stderr} = await run(command, {home, input: typed(handoutWin)});
	expect([status, stderr, filesIn(home)]).toEqual([0, '', []]);
	// The digest of the handout's sample output.
	expect(createHash('sha256').update(stdout).digest('hex')).toBe(
		'dac54e7f735b443af12eec7a969b708a8dbf5e453603396c09e34e2c7ab84f7f',
	);
});

test('--help fits 80 columns, and its examples are valid', async () => {
	const {status, stdout, stderr} = await run('bogus --size 0 --help');
	expect([status, stderr]).toEqual([0, '']);
	expect(stdout.split('\n').filter(line => line.length > 80)).toEqual([]);
	const examples = stdout.split('Examples')[1].match(/(?<=^  pac-cookie |\| pac-cookie )[^|\n]+/gm);
	expect(examples.length).toBeGreaterThan(2);
	for (const example of examples)
		expect(readRequest(example.trim().split(' ')).setup).toBeDefined();
});

test('--version is that of the package', async () => {
	expect(await run('-v')).toEqual({status: 0, stdout: `${manifest.version}\n`, stderr: ''});
});

test.each([
	['--size', 2, '--size needs a value. Use WxH or N, from 1x1 to 1000x1000 in this mode.'],
	['--bogus', 2, 'Unknown option --bogus. See pac-cookie --help.'],
	['solve -m arcade', 2, 'Arcade has no hint, par or solver.'],
	['solve -s 3 --seed 1', 1, 'This board has no cookie, so there is nothing to win.'],
	['solve -m cookie -s 1000 --seed 1', 1, 'This board is too large to solve whole.'],
	['resume', 1, 'There is no unfinished game to resume.'],
	['replay absent.json', 1, "Can't read absent.json: no such file or directory."],
	['--maze .', 1, "Can't read .: it is not a regular file."],
])('%s fails with status %i and one line', async (command, status, message) => {
	expect(await run(command)).toEqual({status, stdout: '', stderr: `${message}\n`});
});

test('a user with no home folder is told so, and still gets help and piped games', async () => {
	const home = temporaryFolder();
	writeFileSync(path.join(home, 'homeless.cjs'), "require('os').homedir = () => { throw 1; };");
	const options = {home, env: {NODE_OPTIONS: '-r ./homeless.cjs'}};
	const stderr = "Can't find your home folder. Set HOME.\n";
	expect(await run('scores', options)).toEqual({status: 1, stdout: '', stderr});
	for (const command of ['--help', '--seed 1', 'solve --seed 1']) {
		expect(await run(command, options)).toMatchObject({status: 0, stderr: ''});
	}
});

test('a random seed is reported on stderr, and deals the same game again', async () => {
	const {stdout, stderr} = await run('');
	const [, seed] = /^Seed: (\d+)\n$/.exec(stderr);
	expect(await run(['--seed', seed])).toEqual({status: 0, stdout, stderr: ''});
});

describe('pipes', () => {
	test('binary input is so many invalid commands, and no control code comes out', async () => {
		const input = Buffer.from(Array.from({length: 1024}, (_, index) => index % 256));
		const {status, stdout, stderr} = await run('--seed 1', {input, env: {FORCE_COLOR: '3'}});
		expect([status, stderr]).toEqual([0, '']);
		expect(stdout).toContain('Total commands: 1\n');
		expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
	});

	test.each([
		['\uFEFF', 'le'],
		['', 'le'],
		['\uFEFF', 'be'],
	])('commands in UTF-16 stop it, and are named: %#', async (mark, order) => {
		const input = Buffer.from(`${mark}2\r\n4\r\n`, 'utf16le');
		expect(await run('--seed 1', {input: order === 'be' ? input.swap16() : input})).toEqual({
			status: 1,
			stdout: expect.not.stringContaining('Invalid'),
			stderr: "Can't read the input: it is UTF-16, and must be saved as UTF-8.\n",
		});
	});

	test('Git Bash without a console is told why this is plain mode', async () => {
		const env = {MSYSTEM: 'MINGW64'};
		const [told, asked] = [await run('--seed 1', {env}), await run('--seed 1 --plain', {env})];
		expect(told).toEqual({...asked, stderr: expect.stringMatching(/no console.*winpty/)});
		expect(asked.stderr).toBe('');
	});

	test('a program can play a line at a time, and a win needs no end of input', async () => {
		const {child, output, ended} = launch('-m cookie --spooky 0 --seed 10567861');
		child.stdin.write(typed(handoutWin.slice(0, -1)));
		await vi.waitFor(() => expect(output.stdout.split('(u/d/l/r): ')).toHaveLength(50), 30_000);
		child.stdin.write('r\n');
		expect(await ended).toMatchObject({status: 0, stdout: expect.stringContaining('You win!')});
	});

	test('a reader that leaves ends the game quietly', async () => {
		const {child, ended} = launch('--seed 1 -s 100');
		child.stdin.write('2\n'.repeat(5000));
		await once(child.stdout, 'data');
		child.stdout.destroy();
		expect(await ended).toMatchObject({status: 0, stderr: ''});
	});

	test.skipIf(isWindows)(
		'a flood of commands is recorded as it goes, and can be interrupted',
		async () => {
			const home = temporaryFolder();
			const words = [binary, '--seed', '1', '-s', '1000', '--record', 'game.json'];
			const options = {cwd: home, env: environmentOf(home), stdio: ['pipe', 'ignore', 'ignore']};
			const child = spawn(process.execPath, words, options);
			onTestFinished(() => void child.kill('SIGKILL'));
			child.stdin.write('2\n'.repeat(30_000));
			await vi.waitFor(() => expect(filesIn(home)).toContain('game.json'), 30_000);
			child.kill('SIGINT');
			expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
		},
	);

	test('output far larger than a pipe arrives whole', async () => {
		const {stdout} = await run('--seed 1 -s 1000', {input: '2\n'});
		expect(stdout.match(/^.{1999}$/gm)).toHaveLength(2000);
		expect(stdout).toMatch(/Average commands per cookie: n\/a\n$/);
	});

	test.runIf(existsSync('/dev/full')).each([
		[0, "Can't read the input: bad file descriptor.\n"],
		[1, "Can't write the output: no space left on device.\n"],
	])('stream %i, opened for writing on a full disk, is reported', (stream, stderr) => {
		const full = openSync('/dev/full', 'w');
		onTestFinished(() => closeSync(full));
		const env = environmentOf(temporaryFolder());
		const options = {env, stdio: ['pipe', 'pipe', 'pipe'].with(stream, full), encoding: 'utf8'};
		const result = spawnSync(process.execPath, [binary, '--seed', '1'], options);
		expect(result).toMatchObject({status: 1, stderr});
	});
});

test.each([
	['--seed 7', /^([234]\n)+$/, 'All cookies eaten!'],
	['--maze ring.lay --seed 1', /^([234]\n)+$/, 'All cookies eaten!'],
	['-m cookie --seed 7', /^([udlr]\n)+$/, 'Congratulations! You win!'],
	['-m cookie -s 8x7 --spooky 2 --seed 1', /^([udlr]\n)+$/, 'Congratulations! You win!'],
])('solve X | pac-cookie X wins for %s', async (options, commands, win) => {
	const home = temporaryFolder();
	writeFileSync(path.join(home, 'ring.lay'), '%%%%%%%\n%o.G.o%\n .%%%. \n%..P..%\n%%%%%%%\n');
	const solution = await run(`solve ${options}`, {home});
	expect(solution).toEqual({status: 0, stdout: expect.stringMatching(commands), stderr: ''});
	const {stdout} = await run(options, {home, input: solution.stdout});
	expect(stdout).toContain(win);
	expect(stdout).not.toMatch(/Blocked|Ouch|Invalid/);
});
