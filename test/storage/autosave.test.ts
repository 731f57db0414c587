import {renameSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {advise, play} from '../../source/engine/session.js';
import {redo, undo} from '../../source/engine/undo.js';
import {loadGame} from '../../source/storage/load-game.js';
import {Warnings} from '../../source/warnings.js';
import {filesIn} from '../helpers/binary.js';
import {gameOf, handout, handoutLoss, smallMenu, smallWin} from '../helpers/games.js';
import {homeWith, logsIn, openLibrary, recordsIn} from '../helpers/store.js';

beforeEach(() => void vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'Date']}));
afterEach(() => {
	vi.useRealTimers();
	vi.restoreAllMocks();
});

const others = {z: undo, y: redo, t: session => advise(session, {verdict: 'wins', route: 'd'})};

/** A game that saves itself. In `type`, `z` is undo, `y` is redo and `t` is a hint. */
function begin(session = gameOf(smallMenu), {folder, ...options} = {}) {
	const storage = openLibrary(folder, options);
	const {autosave, writes} = storage;
	autosave.open(session);
	function type(keys) {
		for (const key of keys) autosave.update((others[key] ?? play)(autosave.session, key));
	}

	async function save(keys) {
		type(keys);
		await writes.flush();
	}

	const logs = () => ['unfinished', 'finished'].map(name => logsIn(storage.folder, name).sort());
	return {...storage, type, save, logs};
}

/** Another window, which goes on with the latest game in a folder. */
async function resume(folder) {
	const window = begin(undefined, {folder});
	const {library, autosave} = window;
	await library.refresh();
	const {id, record} = library.open(library.list('unfinished').at(-1).id);
	autosave.open(loadGame(record), {id});
	return window;
}

test('a game is saved within a second, however fast the keys come, but not on each key', async () => {
	const {writes, type, logs} = begin();
	const flush = vi.spyOn(writes, 'flush');
	for (const key of 'rlrlrlrlr') {
		type(key);
		await vi.advanceTimersByTimeAsync(100);
	}

	expect(flush.mock.calls.length).toSatisfy(count => count > 0 && count < 4);
	await flush.mock.results[0].value;
	expect(logs()[0][0]).toMatch(/^rlrl/);
});

test.each([
	['no command', '', [], []],
	['turns and Menu alone', '123', [], []],
	['a blocked move', '4', ['4'], []],
	['a move that was undone', 'dz', [''], []],
	['a win', smallWin, [], [smallWin]],
	['a win, and wandering on', `${smallWin}uu`, [], [smallWin]],
	['a win that was undone and redone', `${smallWin}zzyy`, [], [smallWin]],
	['a win that was undone and left', `${smallWin}zu`, ['dddrrru'], [smallWin]],
	['two wins in quick succession', `${smallWin}zurd`, [], [smallWin, 'dddrrrurd']],
])('what is stored after %s', async (_, keys, unfinished, finished) => {
	const {folder, save, logs} = begin();
	await save(keys);
	expect(logs()).toEqual([unfinished, finished]);
	expect(filesIn(folder)).toHaveLength(unfinished.length + finished.length);
});

test('a game has one file, which moves to finished at its end', async () => {
	const {folder, save, logs} = begin(gameOf(handout));
	for (const key of handoutLoss.slice(0, -1)) await save(key);
	expect(logs()).toEqual([[handoutLoss.slice(0, -1)], []]);
	const [file] = filesIn(folder);
	await save(handoutLoss.at(-1));
	expect([logs(), filesIn(folder)]).toEqual([[[], [handoutLoss]], [file.replace('un', '')]]);
});

test('a hint is stored with the game, even with no move after it', async () => {
	const {folder, save} = begin();
	await save('d');
	await save('t');
	expect(recordsIn(folder, 'unfinished')).toMatchObject([{assisted: true, hinted: true}]);
});

test('a game that is over, but was put among the unfinished, moves on when it is resumed', async () => {
	const {folder} = homeWith(gameOf(handout, handoutLoss));
	renameSync(path.join(folder, 'finished'), path.join(folder, 'unfinished'));
	const {save, logs} = await resume(folder);
	await save('');
	expect(logs()).toEqual([[], [handoutLoss]]);
});

test('starting another game destroys nothing, not even unsaved moves', async () => {
	const {autosave, type, save, logs} = begin();
	type('d');
	autosave.open(gameOf(smallMenu));
	await save('r');
	expect(logs()).toEqual([['d', 'r'], []]);
});

test('a game that is deleted while it is being written stays deleted', async () => {
	const {autosave, library, writes, type, logs} = begin();
	type('d');
	const writing = writes.flush();
	// The write starts on the next turn.
	await Promise.resolve();
	await library.delete(autosave.id);
	await writing;
	expect(logs()).toEqual([[], []]);
});

test('two games at once, even two of one saved game, are both kept', async () => {
	const {folder, save, logs} = begin();
	await save('r');
	const [one, other] = [await resume(folder), await resume(folder)];
	for (let round = 0; round < 3; round++) {
		await one.save('d');
		await other.save('r');
	}

	expect(logs()).toEqual([['rddd', 'rrrr'], []]);
});

test('moves that the first window made after the second opened its game are kept', async () => {
	const first = begin();
	await first.save('r');
	const second = await resume(first.folder);
	await first.save('rr');
	await second.library.refresh();
	await second.save('d');
	expect(first.logs()).toEqual([['rd', 'rrr'], []]);
});

test('a win that could not be stored is reported once, and stored later, even after Another game', async () => {
	const stderr = vi.spyOn(console, 'error').mockImplementation(() => {});
	const {folder, autosave, save, logs} = begin(gameOf(smallMenu), {warn: new Warnings().warn});
	await save('ddd');
	// Permissions would not stop root.
	const obstacle = path.join(folder, 'finished');
	writeFileSync(obstacle, '');
	for (const keys of ['rrrr', 'u', 'u']) await save(keys);
	autosave.open(gameOf({...smallMenu, seed: 2}));
	await save('r');
	expect(
		stderr.mock.calls.flat().filter(line => line.startsWith(`Can't save games in ${folder}: `)),
	).toHaveLength(1);
	expect(logs()[0]).toEqual(['ddd', 'r']);

	// No key is needed for the next try.
	rmSync(obstacle);
	await vi.waitFor(() => expect(logs()).toEqual([['r'], [smallWin]]), {timeout: 30_000});
});

test('after the clock is set back, the game that was played last is still the latest', async () => {
	const first = begin();
	await first.save('d');
	vi.setSystemTime(Date.now() - 86_400_000);
	const second = begin(gameOf(smallMenu), {folder: first.folder});
	await second.library.refresh();
	await second.save('r');
	expect(logsIn(second.folder, 'unfinished')).toEqual(['r', 'd']);
});

test('a win asks for its par at once, and leaving waits for that', async () => {
	const [askSolver, onWait] = [vi.fn(), vi.fn()];
	const {autosave, folder, save} = begin(gameOf(smallMenu), {askSolver});
	await save(smallWin);
	const closing = autosave.close(onWait);
	askSolver.mock.calls[0][1]({verdict: 'shortest', route: smallWin});
	await closing;
	expect(recordsIn(folder, 'finished')).toMatchObject([{result: 7, par: 7}]);
	expect(onWait).toHaveBeenCalledOnce();
});

test('a win that was stored with no par gets it in a later run, and keeps its place', async () => {
	const first = begin(gameOf(smallMenu), {askSolver: vi.fn()});
	await first.save(smallWin);
	const [before] = recordsIn(first.folder, 'finished');
	const {library, autosave, writes} = openLibrary(first.folder);
	await library.refresh();
	await autosave.findMissingPars();
	await writes.flush();
	expect([before.par, recordsIn(first.folder, 'finished')]).toEqual([
		undefined,
		[{...before, par: 7}],
	]);
});

test('a loss is left at once, as it has no use for par', async () => {
	const [askSolver, onWait] = [vi.fn(), vi.fn()];
	const {autosave, save} = begin(gameOf(handout), {askSolver});
	await save(handoutLoss);
	await autosave.close(onWait);
	expect([askSolver.mock.calls, onWait.mock.calls]).toEqual([[], []]);
});

test('the wins of version 1.0.0 are given no par, so that their bests stay as they were', async () => {
	const {folder} = homeWith([gameOf(smallMenu, smallWin), {hinted: undefined}]);
	const {library, autosave} = openLibrary(folder);
	await library.refresh();
	await autosave.findMissingPars();
	expect(library.list('finished').map(({result, par}) => [result, par])).toEqual([[7, undefined]]);
});

test('a result is set beside those that another window has stored meanwhile', async () => {
	const first = begin();
	const second = begin(undefined, {folder: first.folder});
	await second.library.refresh();
	await first.save(smallWin);
	vi.advanceTimersByTime(1);
	await second.save(`l${smallWin}`);
	await vi.waitFor(() => {
		expect(second.library.list('finished').map(({result}) => result)).toEqual([7, 8]);
	});
});
