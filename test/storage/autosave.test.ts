import {mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {rm} from 'node:fs/promises';
import path from 'node:path';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {advise, play} from '../../source/engine/session.js';
import {undo} from '../../source/engine/undo.js';
import {loadGame} from '../../source/storage/load-game.js';
import {makeRecord} from '../../source/storage/record.js';
import {Warnings} from '../../source/warnings.js';
import {filesIn} from '../helpers/binary.js';
import {gameOf, handout, handoutLoss, mazeSetup, smallMenu, smallWin} from '../helpers/games.js';
import {temporaryFolder} from '../helpers/home.js';
import {logsOn, openStore, recordsOn} from '../helpers/store.js';

vi.mock('node:fs/promises', {spy: true});
beforeEach(() => void vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'Date']}));
afterEach(() => {
	vi.useRealTimers();
	vi.restoreAllMocks();
	rm.mockReset();
});

const others = {z: undo, t: session => advise(session, {verdict: 'wins', route: 'd'})};

/** A game that saves itself. In `type`, `z` is undo and `t` is a hint. */
function begin(session = gameOf(smallMenu), {stored, folder, ...options} = {}) {
	const storage = openStore(folder, options);
	const {autosave, store} = storage;
	autosave.open(session, stored);
	function type(keys) {
		for (const key of keys) autosave.update((others[key] ?? play)(autosave.session, key));
	}

	async function save(keys) {
		type(keys);
		await autosave.flush();
	}

	const logs = () => ['unfinished', 'finished'].map(name => logsOn(store, name).sort());
	return {...storage, type, save, logs};
}

test('a game is saved within a second, however fast the keys come, but not on each key', async () => {
	const {store, type, logs} = begin();
	const save = vi.spyOn(store, 'save');
	for (const key of 'rlrlrlrlr') {
		type(key);
		await vi.advanceTimersByTimeAsync(100);
	}

	await vi.waitFor(() => expect(logs()[0][0]).toMatch(/^rlrl/), {timeout: 30_000});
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
	const {folder, save, logs} = begin();
	await save(keys);
	expect(logs()).toEqual([unfinished, finished]);
	expect(filesIn(folder)).toHaveLength(unfinished.length + finished.length);
});

test('a game has one file, which moves to the finished shelf at its end', async () => {
	const {autosave, store, save, logs} = begin(gameOf(handout));
	for (const key of handoutLoss.slice(0, -1)) await save(key);
	expect(logs()).toEqual([[handoutLoss.slice(0, -1)], []]);
	await save(handoutLoss.at(-1));
	expect(logs()).toEqual([[], [handoutLoss]]);
	expect([autosave.file]).toEqual(store.list('finished'));
});

function folderWith(name, text) {
	const folder = temporaryFolder();
	const file = path.join(folder, name);
	mkdirSync(path.dirname(file));
	writeFileSync(file, text);
	return {folder, stored: openStore(folder).store.read(file)};
}

test('a game that is over, but was put among the unfinished, moves on when it is resumed', async () => {
	const game = gameOf(handout, handoutLoss);
	const {save, logs} = begin(game, folderWith('unfinished/by-hand.json', makeRecord(game)));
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

test('two games at once, even two of one saved game, are both kept', async () => {
	const {folder, store, save, logs} = begin();
	await save('r');
	const stored = store.read(store.latest().file);
	const [one, other] = [1, 2].map(() => begin(loadGame(stored.record), {stored, folder}));
	for (let round = 0; round < 3; round++) {
		await one.save('d');
		await other.save('r');
	}

	expect(logs()).toEqual([['rddd', 'rrrr'], []]);
});

test('a win that could not be stored is reported once, and stored later, even after Play again', async () => {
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

describe("an old save that can't be removed", () => {
	test('for a moment is removed later, with no warning', async () => {
		const {save, logs, warn} = begin();
		await save('d');
		rm.mockRejectedValueOnce(new Error('it is being scanned'));
		await save('d');
		await save('');
		expect([logs(), warn.mock.calls]).toEqual([[['dd'], []], []]);
	});

	test('at all is named at the end', async () => {
		const {save, writes, warn} = begin();
		await save('d');
		rm.mockRejectedValue(new Error('it is locked'));
		await save('d');
		await writes.close();
		expect(warn).toHaveBeenCalledWith(
			expect.stringMatching(/^Can't remove .*json: it is locked\.$/),
		);
	});
});

test('after the clock is set back, the game that was played last is still the latest', async () => {
	const first = begin();
	await first.save('d');
	vi.setSystemTime(Date.now() - 86_400_000);
	const second = begin(gameOf(smallMenu), {folder: first.folder});
	await second.save('r');
	expect(logsOn(second.store, 'unfinished')).toEqual(['r', 'd']);
});

test('a win that is left before its par is known gets it all the same', async () => {
	const {autosave, store, save} = begin();
	await save(smallWin);
	const onWait = vi.fn();
	await autosave.close(onWait);
	await autosave.flush();
	expect(recordsOn(store, 'finished')).toMatchObject([{result: 7, par: 7}]);
	expect(onWait).toHaveBeenCalledOnce();
});

test('a loss is left at once, as it has no use for par', async () => {
	const [askSolver, onWait] = [vi.fn(), vi.fn()];
	const {autosave, save} = begin(gameOf(handout), {askSolver});
	await save(handoutLoss);
	await autosave.close(onWait);
	expect([askSolver.mock.calls, onWait.mock.calls]).toEqual([[], []]);
});

describe('a second try at a deal', () => {
	async function isAssistedAfter(first, again = smallMenu) {
		const {store, save} = begin(gameOf(again), {folder: first.folder});
		await save('d');
		return store.latest().assisted;
	}

	test.each([
		['with no help', 'dd', false],
		['with an undo', 'ddz', false],
		['with a hint', 'td', true],
		['with a hint and no move', 't', true],
	])('after a first one %s', async (_, keys, isAssisted) => {
		const first = begin();
		await first.save(keys);
		expect(await isAssistedAfter(first)).toBe(isAssisted);
	});

	test('is assisted even if the game with the hint is deleted, but another deal is not', async () => {
		const first = begin();
		await first.save('td');
		first.autosave.delete(first.autosave.file);
		expect(await isAssistedAfter(first)).toBe(true);
		expect(await isAssistedAfter(first, {...smallMenu, seed: 2})).toBe(false);
	});

	test('is not assisted by a hint at the same seed with other options', async () => {
		const first = begin(gameOf(handout));
		await first.save('t');
		expect(await isAssistedAfter(first, {...handout, spooky: 1})).toBe(false);
	});

	test('in a maze is assisted whatever the seed, which changes nothing there', async () => {
		const setup = mazeSetup('menu', ['P..', '...']);
		const first = begin(gameOf(setup));
		await first.save('t');
		expect(await isAssistedAfter(first, {...setup, seed: 9})).toBe(true);
	});

	test.each(['kept', 'deleted'])(
		'is assisted after an assisted game of 1.0.0 that is %s',
		async fate => {
			const released = {
				format: 'pac-cookie',
				version: 1,
				setup: smallMenu,
				commands: 'd',
				undone: '',
				assisted: true,
			};
			const first = folderWith(
				'unfinished/2020-01-01T00-00-00-000Z-1-000000.json',
				JSON.stringify(released),
			);
			if (fate === 'deleted') {
				const {autosave, store} = openStore(first.folder);
				autosave.delete(store.latest().file);
				await autosave.flush();
			}

			expect([await isAssistedAfter(first), await isAssistedAfter(first)]).toEqual([true, true]);
		},
	);

	test('is assisted by a hint in another window', async () => {
		const honest = begin();
		await honest.save('d');
		await begin(gameOf(smallMenu), {folder: honest.folder}).save('t');
		await honest.save(smallWin.slice(1));
		expect(recordsOn(honest.store, 'finished')).toMatchObject([{assisted: true}]);
	});
});
