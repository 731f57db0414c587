import {copyFileSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {redo, undo} from '../../source/engine/undo.js';
import {bestsOf as findBests} from '../../source/results/bests.js';
import {filesIn} from '../helpers/binary.js';
import {gameOf, handout, handoutLoss, mazeSetup, smallMenu, smallWin} from '../helpers/games.js';
import {isWindows} from '../helpers/home.js';
import {logsOn, openStore} from '../helpers/store.js';

test('a store that was never written is empty, and reading it makes nothing', async () => {
	const {folder, store, warn} = openStore();
	expect([store.latest(), findBests(await store.summaries('finished')), filesIn(folder)]).toEqual([
		undefined,
		[],
		[],
	]);
	expect(warn).not.toHaveBeenCalled();
});

test('games come newest first, even when they are saved in one millisecond', async () => {
	vi.useFakeTimers({toFake: ['Date']});
	onTestFinished(() => void vi.useRealTimers());
	const {store} = openStore();
	const logs = Array.from({length: 12}, (_, index) => 'l'.repeat(index + 1));
	for (const log of logs) await store.save(gameOf(smallMenu, log));
	expect(logsOn(store, 'unfinished')).toEqual(logs.toReversed());
});

test('a record that is put there by hand comes last, and other files are ignored', async () => {
	const {store, warn} = openStore();
	const file = await store.save(gameOf(smallMenu, 'd'));
	copyFileSync(file, path.join(path.dirname(file), 'mine.JSON'));
	writeFileSync(`${file}.123.tmp`, '{"form');
	await store.save(gameOf(smallMenu, 'dd'));
	expect(logsOn(store, 'unfinished')).toEqual(['dd', 'd', 'd']);
	expect(warn).not.toHaveBeenCalled();
});

test('a damaged record is named, left as it is, and hides no other', async () => {
	const {store, warn} = openStore();
	await store.save(gameOf(smallMenu, 'd'));
	const damaged = await store.save(gameOf(smallMenu, 'r'));
	writeFileSync(damaged, '{"form');
	expect(store.latest().progress).toBe('1 move, 1 to eat');
	expect(warn.mock.calls).toEqual([[expect.stringContaining(`${damaged}: it is damaged`)]]);
	expect(readFileSync(damaged, 'utf8')).toBe('{"form');
});

test("a shelf that can't be listed is reported", () => {
	const {folder, store, warn} = openStore();
	writeFileSync(path.join(folder, 'unfinished'), '');
	expect(store.latest()).toBeUndefined();
	expect(warn.mock.calls).toEqual([[expect.stringMatching(/unfinished: not a directory\.$/)]]);
});

describe('personal bests', () => {
	async function bestsOf(...games) {
		const {store} = openStore();
		const files = [];
		for (const game of games) files.push(await store.save(game));
		return findBests(await store.summaries('finished')).map(({file}) => files.indexOf(file));
	}

	const win = (detour = '') => gameOf(smallMenu, detour + smallWin);
	const inMaze = (rows, name, log) => gameOf(mazeSetup('menu', rows, name), log);

	test('are the fewest moves, with turns free, and a tie goes to the older game', async () => {
		expect(await bestsOf(win('l'), win('2222'), win(), win('ll'))).toEqual([1]);
	});

	test('are the fewest moves over par, not the luckiest deal', async () => {
		const [sloppy, perfect] = [
			{...win(), par: 4},
			{...win('lll'), par: 10},
		];
		expect(await bestsOf(sloppy, perfect)).toEqual([1]);
	});

	test('keep a game with no par, as version 1.0.0 stored them, beside one that has it', async () => {
		expect(await bestsOf(win('l'), win(), {...win('lll'), par: 7})).toEqual([2, 1]);
	});

	test('keep assisted games apart', async () => {
		expect(await bestsOf(redo(undo(win())), win('ll'), redo(undo(win('l'))))).toEqual([1, 0]);
	});

	test('leave out lost and unfinished games', async () => {
		expect(await bestsOf(gameOf(handout, handoutLoss), gameOf(smallMenu, 'd'))).toEqual([]);
	});

	test('are for each board, smallest first, and know a maze by its cells', async () => {
		const bests = await bestsOf(
			win(),
			inMaze(['P .%'], 'a.lay', 'rr'),
			inMaze(['P.%'], 'a.lay', 'ur'),
			inMaze(['P.%'], 'b.lay', 'r'),
		);
		expect(bests).toEqual([3, 1, 0]);
	});

	test('are for each number of Spookies, whatever the seed', async () => {
		const wins = [1, 0, 1].map((spooky, seed) => {
			const setup = {...handout, width: 7, height: 7, spooky, seed};
			const {rules, state} = gameOf(setup);
			return gameOf(setup, rules.solver.hint(state).route);
		});
		expect(await bestsOf(...wins)).toEqual([1, wins[2].position < wins[0].position ? 2 : 0]);
	});

	test('of the first arcade rules are listed apart', async () => {
		const setup = {mode: 'arcade', width: 15, height: 11, seed: 1};
		expect(
			await bestsOf(
				...[{}, {rules: 2}].map(rules => gameOf({...setup, ...rules}, 'l'.repeat(1500))),
			),
		).toEqual([0, 1]);
	});

	test('are the most points in arcade', async () => {
		const setup = {mode: 'arcade', width: 15, height: 11, seed: 1};
		const games = ['l', 'rrrruuuullll', 'r'].map(keys =>
			gameOf(setup, keys.repeat(1500 / keys.length)),
		);
		const scores = games.map(({rules, state}) => rules.outcome(state).result);
		expect(new Set(scores).size).toBeGreaterThan(1);
		expect(await bestsOf(...games)).toEqual([scores.indexOf(Math.max(...scores))]);
	});
});

// Windows answers that there is no such folder.
test.skipIf(isWindows)(
	"a folder that can't be reached is reported, not taken for an empty one",
	() => {
		const {folder} = openStore();
		// Permissions would not stop root.
		writeFileSync(path.join(folder, 'file'), '');
		const {store, warn} = openStore(path.join(folder, 'file'));
		expect(store.latest()).toBeUndefined();
		expect(warn.mock.calls).toEqual([[expect.stringMatching(/unfinished: not a directory\.$/)]]);
	},
);

test.runIf(process.platform === 'linux')(
	'a folder that can never be made fails the save',
	async () => {
		const {store} = openStore('/proc/no-such-folder/pac-cookie');
		await expect(store.save(gameOf(smallMenu, 'd'))).rejects.toThrow('ENOENT');
	},
);
