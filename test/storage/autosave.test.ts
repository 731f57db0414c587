import {chmodSync, mkdirSync, rmSync, statSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {play, undo} from '../../source/engine/session.js';
import {Autosave} from '../../source/storage/autosave.js';
import {makeRecord, readRecord, sessionOf} from '../../source/storage/record.js';
import {Warnings} from '../../source/warnings.js';
import {filesIn} from '../helpers/binary.js';
import {gameOf, handout, handoutLoss, smallMenu, smallWin} from '../helpers/games.js';
import {temporaryFolder} from '../helpers/home.js';
import {logsOn, openStore} from '../helpers/store.js';

beforeEach(() => void vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']}));
afterEach(() => {
	vi.useRealTimers();
	vi.restoreAllMocks();
});

/** A game that saves itself. In `type`, `z` is undo. */
function sitDown(session = gameOf(smallMenu), {file, folder, ...options} = {}) {
	const shelf = openStore(folder);
	const autosave = new Autosave({store: shelf.store, warn: shelf.warn, ...options});
	autosave.open(session, file);
	function type(keys) {
		for (const key of keys) {
			autosave.update(key === 'z' ? undo(autosave.session) : play(autosave.session, key));
		}
	}

	async function save(keys) {
		type(keys);
		await autosave.flush();
	}

	const stored = () => ['unfinished', 'finished'].map(name => logsOn(shelf.store, name).sort());
	return {...shelf, autosave, type, save, stored};
}

test('a game is saved within a second, however fast the keys come, but not on each key', async () => {
	const {store, type, stored} = sitDown();
	const save = vi.spyOn(store, 'save');
	for (const key of 'rlrlrlrlr') {
		type(key);
		await vi.advanceTimersByTimeAsync(100);
	}

	await vi.waitFor(() => expect(stored()[0][0]).toMatch(/^rlrl/), {timeout: 30_000});
	expect(save.mock.calls.length).toBeLessThan(4);
});

test.each([
	['no command', '', [], []],
	['turns and Menu alone', '123', [], []],
	['a blocked move', '4', ['4'], []],
	['a move that was undone', 'dz', [''], []],
	['a win', smallWin, [], [smallWin]],
	['a win, and wandering on', `${smallWin}uu`, [], [smallWin]],
	['a win that was undone', `${smallWin}z`, ['dddrrr'], [smallWin]],
	['two wins in quick succession', `${smallWin}zurd`, [], [smallWin, 'dddrrrurd']],
])('what is stored after %s', async (_, keys, unfinished, finished) => {
	const {folder, save, stored} = sitDown();
	await save(keys);
	expect(stored()).toEqual([unfinished, finished]);
	expect(filesIn(folder)).toHaveLength(unfinished.length + finished.length);
});

test('a game has one file, which moves to the finished shelf at its end', async () => {
	const {autosave, store, save, stored} = sitDown(gameOf(handout));
	for (const key of handoutLoss.slice(0, -1)) await save(key);
	expect(stored()).toEqual([[handoutLoss.slice(0, -1)], []]);
	await save(handoutLoss.at(-1));
	expect(stored()).toEqual([[], [handoutLoss]]);
	expect(autosave.finishedFile).toBe(store.games('finished').next().value.file);
});

test('a game that is over, but was put among the unfinished, moves on when it is resumed', async () => {
	const folder = temporaryFolder();
	const file = path.join(folder, 'unfinished', 'by-hand.json');
	const game = gameOf(handout, handoutLoss);
	mkdirSync(path.dirname(file));
	writeFileSync(file, makeRecord(game));
	const {save, stored} = sitDown(game, {file, folder});
	await save('');
	expect(stored()).toEqual([[], [handoutLoss]]);
});

test('starting another game destroys nothing, not even unsaved moves', async () => {
	const {autosave, type, save, stored} = sitDown();
	type('d');
	autosave.open(gameOf(smallMenu));
	await save('r');
	expect(stored()).toEqual([['d', 'r'], []]);
});

test('two games at once, even two of one saved game, are both kept', async () => {
	const {folder, store, save, stored} = sitDown();
	await save('r');
	const {file, record} = store.latest();
	const [one, other] = [1, 2].map(() => sitDown(sessionOf(record), {file, store, folder}));
	for (let round = 0; round < 3; round++) await Promise.all([one.save('d'), other.save('r')]);
	expect(stored()).toEqual([['rddd', 'rrrr'], []]);
});

test("a folder that can't be written is reported once, keeps its files, and catches up", async () => {
	const stderr = vi.spyOn(console, 'error').mockImplementation(() => {});
	const {folder, save, stored} = sitDown(gameOf(smallMenu), {warn: new Warnings().warn});
	await save('ddd');
	// Permissions would not stop root.
	const obstacle = path.join(folder, 'finished');
	writeFileSync(obstacle, '');
	for (const keys of ['rrrr', 'u', 'u']) await save(keys);
	expect(stderr.mock.calls).toEqual([[expect.stringContaining(`Can't save games in ${folder}: `)]]);
	expect(stored()[0]).toEqual(['ddd']);

	rmSync(obstacle);
	await save('');
	expect(stored()).toEqual([[], [`${smallWin}uu`]]);
});

describe('the record file', () => {
	function record(session, name = 'game.json') {
		const recordFile = path.join(temporaryFolder(), name);
		return {recordFile, ...sitDown(session, {recordFile})};
	}

	test('follows the game past its end', async () => {
		const {recordFile, save} = record();
		await save(`${smallWin}u`);
		expect(readRecord(recordFile)).toMatchObject({commands: `${smallWin}u`, result: 7});
	});

	test.each([0o600, 0o666])('keeps its permissions: %#', async mode => {
		const {recordFile, save} = record();
		await save('d');
		chmodSync(recordFile, mode);
		const before = statSync(recordFile).mode;
		await save('r');
		expect([statSync(recordFile).mode, readRecord(recordFile).commands]).toEqual([before, 'dr']);
	});

	test('may have the longest name that a file can', async () => {
		const {recordFile, save} = record(undefined, 'a'.repeat(255));
		await save('d');
		expect(readRecord(recordFile).commands).toBe('d');
	});

	test('belongs to the first game that is played', async () => {
		const {recordFile, autosave, save} = record();
		for (const key of 'dr') {
			autosave.open(gameOf(smallMenu));
			await save(key);
		}

		expect(readRecord(recordFile).commands).toBe('d');
	});

	test('holds a move that was undone at once', async () => {
		const {recordFile, save} = record();
		await save('dz');
		expect(readRecord(recordFile)).toMatchObject({commands: '', undone: 'd'});
	});

	test('holds a resumed game that is left without a command', async () => {
		const {recordFile, save} = record(gameOf(smallMenu, 'dd'));
		await save('');
		expect(readRecord(recordFile).commands).toBe('dd');
	});

	test("that can't be replaced is reported, leaves no litter, and stops no other saving", async () => {
		const {recordFile, autosave, warn, save, stored} = record();
		mkdirSync(recordFile);
		await save('dd');
		expect(autosave.recordFailed).toBe(true);
		expect(warn).toHaveBeenCalledWith(expect.stringContaining(`Can't record to ${recordFile}: `));
		expect(filesIn(path.dirname(recordFile))).toEqual([]);
		expect(stored()).toEqual([['dd'], []]);
	});
});
