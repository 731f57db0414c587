import {readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {dataFolderOf} from '../helpers/binary.js';
import {isWindows} from '../helpers/home.js';
import {controlC, controlZ, enter, left} from '../helpers/keys.js';
import {eventually, launch, openShell} from '../helpers/pty.js';
import {logsIn, recordsIn} from '../helpers/store.js';
import {emulator} from '../helpers/terminal.js';

/** At its prompt, bash is sometimes late to notice that a job has died. */
const untilGone = 'while kill -0 %1 2>/dev/null; do sleep 0.05; done';

const unix = test.skipIf(isWindows);
const colours = /\x1B\[[\d;]*\dm/g;

unix('a move writes a few bytes and erases nothing', async () => {
	const game = launch('--size 84x44 --seed 1', {size: [200, 50]});
	await game.sees(/Par +\d/);
	game.type('d');
	await game.sees(/Moves +1 /);
	const before = game.output.length;
	game.type('d');
	await game.sees(/Moves +2 /);

	const move = game.output.slice(before);
	expect(Buffer.byteLength(move)).toBeLessThan(200);
	expect(move).not.toMatch(/\x1B\[\d?J/);
});

test('a window that shrinks and grows again shows the same frame, and the game waits', async () => {
	const game = launch('--mode pac-cookie --seed 1', {size: [120, 40]});
	await game.sees(/Par +\d[^]*exit/);
	const before = game.cells();
	game.resize(20, 5);
	await game.sees('larger');
	game.type('d', 'r');
	game.resize(21, 4);
	await game.sees(/^ *Make/);
	game.resize(120, 40);
	await eventually(game.cells).toEqual(before);
});

/** Starts the game from a shell that has some history, and notes the game's process id. */
async function playInShell(nodeOptions = '') {
	const shell = await openShell();
	const file = name => path.join(shell.home, name);
	writeFileSync(file('fault.cjs'), "process.on('SIGUSR2', () => { throw new Error('boom'); });");
	const game = `sh -c 'echo $$ >~/pid; exec node ${nodeOptions} "$GAME" --seed 1'`;
	shell.type(
		`seq 60; stty -g >~/before; ${game}; echo "status $?"; stty -g >~/after; echo "done $$"\r`,
	);
	await shell.sees('Commands');
	const read = name => readFileSync(file(name), 'utf8');
	return {shell, read, signal: name => process.kill(Number(read('pid')), name)};
}

unix.each([
	['Exit', 0, ({shell}) => shell.type('5')],
	['Ctrl+C', 0, ({shell}) => shell.type(controlC)],
	['SIGTERM', 143, ({signal}) => signal('SIGTERM')],
	['SIGHUP', 129, ({signal}) => signal('SIGHUP')],
	['an uncaught error', 1, ({signal}) => signal('SIGUSR2')],
])('the shell comes back intact after %s', async (_, status, leave) => {
	const game = await playInShell('-r ~/fault.cjs');
	const {shell, read} = game;
	leave(game);
	await shell.sees(/done \d+/);

	expect(shell.screen()).toContain(`status ${status}`);
	expect(shell.screen()).not.toMatch(/^\s+at /m);
	expect(read('after')).toBe(read('before'));
	expect(shell.terminal.buffer.active.type).toBe('normal');
	expect(shell.terminal.modes).toMatchObject({
		wraparoundMode: true,
		sendFocusMode: false,
		mouseTrackingMode: 'none',
	});
	expect(shell.output).toMatch(/\?1049h[^]*\?2004h[^]*\?2004l[^]*\?1049l/);
	expect(shell.output.match(/(?<=\?1007)./g)).toEqual(['s', 'l', 'h', 'r']);
	expect(shell.output.match(/(?<=\?25)[hl]/g).join('')).toMatch(/^l+h+$/);
	expect(shell.shell()).toContain(Array.from({length: 60}, (_, line) => line + 1).join('\n'));
});

unix.each([
	['by itself', 'node "$GAME"'],
	['under npm start', 'npm start --no-update-notifier --'],
])('Ctrl+Z and fg work %s, and pause arcade', async (_, command) => {
	const shell = await openShell();
	shell.type(`${command} --mode arcade --seed 3\r`);
	await shell.sees('Ready!');
	shell.type(left, controlZ);
	await shell.sees(/Stopped[^]*ready>/);
	expect(shell.terminal.buffer.active.type).toBe('normal');

	shell.resize(100, 30);
	shell.type('fg\r');
	await shell.sees(/^.{100}$[^]*Paused/m);
	shell.type('q');
	await shell.sees(/Final score[^]*ready>/);
});

unix.each([
	['', 'kill %1'],
	[' and sent to the background', 'bg; wait %1; kill %1'],
])('a game that is stopped%s is saved, and can be killed', async (_, kill) => {
	const shell = await openShell();
	shell.type('set -b; node "$GAME" --seed 1\r');
	await shell.sees('Commands');
	shell.type('d', controlZ);
	await shell.sees(/Stopped[^]*ready>/);
	expect(logsIn(dataFolderOf(shell.home), 'unfinished')).toEqual(['r']);
	shell.type(`${kill}; ${untilGone}\r`);
	await shell.sees('Terminated');
});

unix('SIGTSTP from outside pauses arcade, as Ctrl+Z does', async () => {
	const game = launch('--mode arcade --seed 3');
	await game.sees('Ready!');
	game.type(left);
	await game.sees(/Score +[1-9]/);
	// With no shell to continue it, the kernel lets the game run on.
	game.pty.kill('SIGTSTP');
	await game.sees('Paused');
});

unix('closing the window on plain mode saves the game, and is no crash', async () => {
	const game = launch('--plain --seed 1');
	game.type('4', enter);
	await game.sees(/Blocked![^]*Enter a command:/);
	game.pty.destroy();
	expect(await game.exited).toMatchObject({signal: 1});
	expect(logsIn(dataFolderOf(game.home), 'unfinished')).toEqual(['4']);
});

unix.each([
	[256, {TERM: 'xterm'}],
	[256, {TERM: 'alacritty', CI: 'true'}],
	[256, {TERM: 'screen-256color-bce'}],
	[256, {TERM: 'screen', FORCE_COLOR: '2', NO_COLOR: '1'}],
	[16, {TERM: 'screen', COLORTERM: 'truecolor'}],
	[16, {TERM: 'linux'}],
	[16, {FORCE_COLOR: '1'}],
	[0, {FORCE_COLOR: '0'}],
	[0, {NO_COLOR: '1'}],
])('it plays in %i colours with %j', async (count, env) => {
	const game = launch('--mode pac-cookie --seed 1', {env});
	game.type('d');
	await game.sees(/Moves +1 /);
	const used = (game.output.match(colours) ?? []).join('');
	expect(/[34]8;5;/.test(used) ? 256 : used ? 16 : 0).toBe(count);
});

unix('the cursor is hidden for as long as the game is shown', async () => {
	const game = launch('--seed 1');
	await game.sees('Commands');
	expect(game.output.match(/(?<=\?25)[hl]/g)).toEqual(['l']);
});

unix.each([
	['marks it', text => `\u001B[200~${text}\u001B[201~`],
	["doesn't", String],
])('a pasted sentence plays nothing, in a terminal that %s', async (_, mark) => {
	const game = launch('--mode pac-cookie --seed 1');
	await game.sees(/Moves +0 /);
	expect(game.terminal.modes.bracketedPasteMode).toBe(true);
	game.type(mark('our road trip: drive round, quickly'));
	await game.sees(/paste/i);
	game.type('d');
	await game.sees(/Moves +1 /);
});

unix.each([
	['exit', 'q'],
	['Ctrl+Z', controlZ],
])('wheel reports that are on their way at %s never reach the shell', async (_, key) => {
	const shell = await openShell();
	shell.type('node "$GAME" --seed 1\r');
	await shell.sees('Commands');
	// The terminal is at the far end of a slow link, so its reports come before its answer does.
	shell.holdsAnswers = true;
	shell.type(key);
	await eventually(() => shell.output).toMatch(/\?1049l\x1B\[5n/);
	shell.type('\u001B[<65;10;10M'.repeat(3), '\u001B[0n');
	await shell.sees(/ready>[^]*ready>/);
	shell.type('echo "[$((6 * 7))]"\r');
	await shell.sees('[42]');
	expect(shell.shell()).not.toMatch(/;10M|0n/);
});

unix('a late answer to the first questions never reaches the shell', async () => {
	const shell = await openShell();
	shell.holdsAnswers = true;
	shell.type('node "$GAME" --seed 1\r');
	await shell.sees('Commands');
	shell.type('q');
	await eventually(() => shell.output).toContain('?1049l');
	shell.type('\u001BP>|VTE(8001)\u001B\\\u001B[0n');
	await shell.sees(/ready>[^]*ready>/);
	shell.type('echo "[$((6 * 7))]"\r');
	await shell.sees('[42]');
	expect(shell.shell()).not.toMatch(/8001|0n/);
});

unix('TERM=dumb plays line by line, with no escape codes', async () => {
	const game = launch('--size 3x1 --seed 1', {env: {TERM: 'dumb'}});
	await game.sees('Enter a command:');
	game.type('2', enter);
	await game.sees('^ . .');
	game.type('5', enter);
	await game.exited;
	expect(game.screen()).toContain('Enter a command: 2\n\n^ . .');
	expect(game.output).not.toContain('\u001B');
});

unix('a screen reader gets sentences, and then only what changed', async () => {
	const game = launch('--mode pac-cookie --seed 1', {
		size: [120, 60],
		env: {INK_SCREEN_READER: 'true'},
	});
	await game.sees(/Par +\d/);
	expect(game.screen()).toContain(
		'You are at column 2 of 10, row 2 of 10, facing right.\nNext to you:',
	);
	expect(game.screen()).toContain('Target');

	const before = game.output.length;
	game.type('d');
	await game.sees('row 3 of 10');
	expect(game.output.slice(before)).not.toContain('Target');
	expect(game.output).not.toMatch(/[\x1B─-▟]/);
});

test.runIf(process.platform === 'linux').each([2_000_000, 7_500_000])(
	'under ulimit -v %i the full screen ends with one line, and plain mode finds par',
	async limit => {
		const shell = await openShell({size: [200, 24]});
		shell.type(`ulimit -v ${limit}; node "$GAME" --seed 1; echo "status $?"\r`);
		await shell.sees(/\$\?"\nThe full screen needs `ulimit -v` .* --plain\.\nstatus 1/);
		shell.type('node "$GAME" --size 13x1 --seed 7 --plain; echo "status $?"\r');
		await shell.sees('Enter a command:');
		shell.type('2\r2\r4\r5\r');
		await shell.sees('status 0');
		expect(recordsIn(dataFolderOf(shell.home), 'finished')).toMatchObject([{par: 1}]);
	},
);

unix('a terminal with no alternate screen is left clean for the closing lines', async () => {
	const game = launch('--seed 1');
	await game.sees('Commands');
	game.type('q');
	await game.exited;
	const plain = emulator(80, 24);
	await plain.write(game.output.replaceAll(/\x1B\[\?1049./g, ''));
	expect(plain.screen()).toBe(game.screen());
});

unix('under ulimit -f 0 the game goes on, and says that it is not saved', async () => {
	const shell = await openShell();
	shell.type('(ulimit -f 0; node "$GAME" --seed 1); echo "status $?"\r');
	await shell.sees('Commands');
	shell.type('d');
	await shell.sees('file too large');
	shell.type('dq');
	await shell.sees(/Total moves: 2[^]*status 0/);
	expect(shell.screen()).not.toContain('is saved');
});

unix.each(['', '--plain'])('a game that is started with & can be killed %s', async option => {
	const shell = await openShell();
	shell.type(`set -b; node "$GAME" --seed 1 ${option} &\r`);
	// Plain mode stops only when it reads what was typed for another.
	if (option) shell.type('until jobs -s | grep -q .; do sleep 0.05; done\r');
	await eventually(() => {
		if (option) shell.type(enter);
		return shell.shell();
	}).toContain('Stopped');
	shell.type(`kill %1; ${untilGone}\r`);
	await shell.sees('Terminated');
});

unix(
	'frames are dropped while the terminal is behind, and the latest is shown once it answers',
	async () => {
		const game = launch('-m arcade --seed 3', {size: [200, 50]});
		await game.sees('READY!');
		await eventually(() => game.answers).toBe(1);
		game.holdsAnswers = true;
		game.type(left);
		const saved = () => logsIn(dataFolderOf(game.home), 'unfinished')[0]?.length;
		await eventually(saved).toBeGreaterThan(12);
		const shown = game.output.length;
		game.type('p');
		await eventually(() => logsIn(dataFolderOf(game.home), 'unfinished')).toHaveLength(1);
		expect(game.output).toHaveLength(shown);
		game.type('\u001B[0n');
		await game.sees('PAUSED');
	},
);
