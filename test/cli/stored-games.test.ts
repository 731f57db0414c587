import {
	existsSync,
	lstatSync,
	mkdirSync,
	readFileSync,
	rmSync,
	symlinkSync,
	writeFileSync,
} from 'node:fs';
import path from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {levelSetup} from '../../source/games/puzzle/index.js';
import {checkRecordPath} from '../../source/storage/recorder.js';
import {readRecord} from '../../source/storage/record.js';
import {filesIn, launch, run, typed} from '../helpers/binary.js';
import {
	gameOf,
	handout,
	handoutLoss,
	handoutWin,
	mazeSetup,
	smallMenu,
	smallWin,
} from '../helpers/games.js';
import {isWindows, temporaryFolder} from '../helpers/home.js';
import {homeWith, logsIn, fill, recordsIn, textOf} from '../helpers/store.js';

const patience = 30_000;

describe('replay', () => {
	test.each([
		['-s 5 --seed 1', '1424433'],
		['-m cookie --spooky 0 --seed 10567861', handoutWin],
		['-m cookie --spooky 0 --seed 10567861', handoutLoss],
		['-m arcade -s 15x11 --seed 1', 'l..u..r..d'],
		['--maze wrap.lay --seed 1', '444'],
	])('prints what was printed by %s with %s', async (options, commands) => {
		const home = temporaryFolder();
		const maze = path.join(home, 'wrap.lay');
		writeFileSync(maze, 'P%..\n');
		const live = await run(`${options} --record game.json`, {home, input: typed(commands)});
		rmSync(maze);
		expect(live).toMatchObject({status: 0, stderr: ''});
		expect(await run('replay game.json', {home})).toEqual(live);
		expect(filesIn(home)).toEqual(['game.json']);
	});

	test.each([
		[smallMenu, 'rd', '33434'],
		[handout, '43414', 'rdd'],
	])("spells the screen's commands as plain mode reads them: %#", async (setup, log, lines) => {
		const {home, files} = homeWith(gameOf(setup, log));
		const {stdout} = await run(['replay', files[0]], {home});
		expect(stdout.match(/(?<=(command|\)): ).$/gm).join('')).toBe(lines);
	});
});

describe('resume', () => {
	test('continues the latest game, with its statistics and its history', async () => {
		const games = [gameOf(handout, 'd'), gameOf(smallMenu, 'ddr'), gameOf(smallMenu, smallWin)];
		const {home, folder} = homeWith(...games);
		const {status, stdout} = await run('resume', {home, input: 'undo\n4\n'});
		expect([status, stdout]).toEqual([0, expect.stringContaining('moves: 3\nCookies eaten: 1\n')]);
		expect(logsIn(folder, 'unfinished')).toEqual(['dd4', 'd']);
		expect(recordsIn(folder, 'unfinished')[0].assisted).toBe(true);
	});

	test('keeps a win that follows a loss at once, and offers that game no more', async () => {
		const {home, folder} = homeWith(gameOf(handout, handoutLoss.slice(0, -1)));
		const input = typed(['r', ...Array.from(handoutLoss, () => 'undo'), ...handoutWin]);
		await run('resume', {home, input});
		expect(logsIn(folder, 'finished')).toEqual([handoutWin, handoutLoss]);
		expect(recordsIn(folder, 'unfinished')[0]).toBeUndefined();
	});

	test('counts commands from a pipe as help, and keeps par with the win', async () => {
		const {home, folder} = homeWith(gameOf(smallMenu, '4'));
		await run('resume', {home});
		expect(recordsIn(folder, 'unfinished')[0].assisted).toBe(false);
		await run('resume', {home, input: (await run('solve -s 5 --seed 1')).stdout});
		expect(recordsIn(folder, 'finished')).toMatchObject([{assisted: true, result: 8, par: 7}]);
	});

	test('names a damaged game, and takes the one before it', async () => {
		const {home, files} = homeWith(gameOf(handout, 'dd'), gameOf(smallMenu, 'd'));
		writeFileSync(files[1], '');
		expect(await run('resume', {home})).toEqual({
			status: 0,
			stdout: expect.stringMatching(/Final score: 2\n$/),
			stderr: `Can't read ${files[1]}: it is empty.\n`,
		});
		expect(files.map(file => existsSync(file))).toEqual([true, true]);
	});

	test("plays on when it can't save, says so once, and keeps the old file", async () => {
		const {home, folder} = homeWith(gameOf(smallMenu, 'dddrrr'));
		writeFileSync(path.join(folder, 'finished'), '');
		expect(await run('resume', {home, input: typed('444')})).toEqual({
			status: 0,
			stdout: expect.stringContaining('Total moves: 9\n'),
			stderr: expect.stringMatching(/^(Can't read .*\n)?Can't save games in .*\n$/),
		});
		expect(logsIn(folder, 'unfinished')).toEqual(['dddrrr']);
	});

	test.skipIf(isWindows).each(['SIGTERM', 'SIGHUP', 'SIGINT'])(
		'saves the last move on %s',
		async signal => {
			const {home, folder} = homeWith(gameOf(handout, 'd'));
			const {child, output, ended} = launch('resume', {home});
			child.stdin.write('r\n');
			await vi.waitFor(() => expect(output.stdout).toContain('Score: 2'), patience);
			child.kill(signal);
			expect((await ended).status).toBe(signal);
			expect(logsIn(folder, 'unfinished')).toEqual(['dr']);
		},
	);

	test('in two processes at once saves both games as they go', async () => {
		const {home, folder} = homeWith(gameOf(handout, 'd'));
		const games = [launch('resume', {home}), launch('resume', {home})];
		await vi.waitUntil(() => games.every(({output}) => output.stdout !== ''), patience);
		games[0].child.stdin.write('d\n');
		games[1].child.stdin.write('r\n');
		const logs = () => logsIn(folder, 'unfinished').sort();
		await vi.waitFor(() => expect(logs()).toEqual(['dd', 'dr']), patience);
	});
});

describe('scores', () => {
	test('says so when there are none', async () => {
		expect((await run('scores')).stdout).toBe('No personal bests yet. Win a game to set one.\n');
	});

	test('lists the best for each board with its seed', async () => {
		const {home} = homeWith(
			{...gameOf(handout, handoutWin), par: 39},
			{...gameOf(smallMenu, smallWin), assisted: true, par: 7},
			gameOf(smallMenu, `lll${smallWin}`),
			gameOf(mazeSetup('menu', ['P.'], '迷路.lay'), 'r'),
		);
		expect((await run('scores', {home})).stdout.split('\n')).toEqual([
			'Mode        Best      Play      Seed      Board             Par  Stars',
			'menu        1 move    unaided   1         迷路.lay          1    3',
			'menu        10 moves  unaided   1         5x5               7    1',
			'menu        7 moves   assisted  1         5x5               7    3',
			'pac-cookie  47 moves  unaided   10567861  10x10, no Spooky  39   2',
			'',
		]);
	});

	test('gives a level no seed and no grade', async () => {
		const {home} = homeWith({...gameOf(levelSetup(1), 'rrdrr'), par: 5});
		expect((await run('scores', {home})).stdout).toMatch(/unaided +- +level 1 /);
		const [{seed, options}] = JSON.parse((await run('scores --json', {home})).stdout);
		expect([seed, options]).toEqual([null, {}]);
	});

	test.runIf(process.platform === 'linux')('follows XDG_DATA_HOME', async () => {
		const folder = temporaryFolder();
		fill(path.join(folder, 'pac-cookie'), [gameOf(smallMenu, smallWin)]);
		expect((await run('scores', {env: {XDG_DATA_HOME: folder}})).stdout).toContain('7 moves');
	});
});

test
	.runIf(process.platform === 'linux')
	.each([[{XDG_DATA_HOME: 'relative'}], [{XDG_DATA_HOME: ''}], [{HOME: ''}], [{HOME: '.'}]])(
	'with %j, games are looked for under the home of the account',
	async env => {
		const {home: account} = homeWith(gameOf(smallMenu, smallWin));
		const home = temporaryFolder();
		// The account's own home is the real one, so it is stood in for.
		const standIn = `require('os').homedir = () => process.env.HOME ?? ${JSON.stringify(account)};`;
		writeFileSync(path.join(home, 'first.cjs'), standIn);
		const options = {home, env: {HOME: account, NODE_OPTIONS: '-r ./first.cjs', ...env}};
		expect((await run('scores', options)).stdout).toContain('7 moves');
	},
);

describe('--record', () => {
	const oldRecord = textOf(gameOf(smallMenu, 'rr'));
	const noRecord = 'it exists, and is not a record that this version can read';

	test('refuses a file that is no record before the game starts, and leaves it', async () => {
		const home = temporaryFolder();
		writeFileSync(path.join(home, 'notes'), 'Buy milk');
		expect(await run('--record notes', {home, input: '4\n'})).toEqual({
			status: 1,
			stdout: '',
			stderr: `Can't record to notes: ${noRecord}.\n`,
		});
		expect(readFileSync(path.join(home, 'notes'), 'utf8')).toBe('Buy milk');
	});

	test.each([
		['a newer record', 'a', noRecord, file => writeFileSync(file, oldRecord.replace(':3,', ':4,'))],
		['a folder', 'a', noRecord, file => mkdirSync(file)],
		['a folder that is not there', 'a/', 'it names a folder'],
		['a file in a folder that is not there', 'a/b', 'no such file or directory'],
		...(isWindows
			? []
			: [
					['a link to nothing', 'a', 'no such file or directory', file => symlinkSync('b', file)],
					['a name that is too long', 'a'.repeat(300), 'name too long'],
				]),
	])('refuses %s', (_, name, cause, make = () => {}) => {
		const file = path.join(temporaryFolder(), name);
		make(file);
		expect(() => checkRecordPath(file)).toThrow(`Can't record to ${file}: ${cause}.`);
	});

	// On Windows, only an administrator can make a link.
	test.skipIf(isWindows).each([
		['an empty file', '', '4\n', '4'],
		['an older record', oldRecord, '4\n', '4'],
		['an older record, but not for a game with no command', oldRecord, '5\n', 'rr'],
	])('writes through a link over %s', async (_, content, input, commands) => {
		const home = temporaryFolder();
		const [file, link] = ['game.json', 'link'].map(name => path.join(home, name));
		writeFileSync(file, content);
		symlinkSync(file, link);
		expect((await run('--record link', {home, input})).status).toBe(0);
		expect([readRecord(file).commands, lstatSync(link).isSymbolicLink()]).toEqual([commands, true]);
	});

	test('that fails during the game lets it finish, with status 1', async () => {
		const home = temporaryFolder();
		mkdirSync(path.join(home, 'gone'));
		const {child, output, ended} = launch('--seed 1 --record gone/game.json', {home});
		await vi.waitUntil(() => output.stdout !== '', patience);
		rmSync(path.join(home, 'gone'), {recursive: true});
		child.stdin.end(typed('44'));
		expect(await ended).toEqual({
			status: 1,
			stdout: expect.stringContaining('Total moves: 2\n'),
			stderr: "Can't record to gone/game.json: no such file or directory.\n",
		});
	});
});
