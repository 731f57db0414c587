import {copyFileSync, cpSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {scoreTable} from '../../source/cli/scores.js';
import {outcomeOf} from '../../source/engine/session.js';
import {bestsOf} from '../../source/results/bests.js';
import {DailyResults} from '../../source/results/daily.js';
import {loadGame} from '../../source/storage/load-game.js';
import {Settings} from '../../source/storage/settings.js';
import {filesIn} from '../helpers/binary.js';
import {gameOf, smallMenu, smallWin} from '../helpers/games.js';
import {isWindows, temporaryFolder} from '../helpers/home.js';
import {homeWith, openLibrary} from '../helpers/store.js';

async function read(folder) {
	const storage = openLibrary(folder);
	const {library} = storage;
	await library.refresh();
	const logs = () => library.list('unfinished').map(({id}) => library.open(id).record.commands);
	return {...storage, logs};
}

test('a library that was never written is empty, and reading it makes nothing', async () => {
	const {folder, library, logs, warn} = await read();
	expect([logs(), library.list('finished'), filesIn(folder), warn.mock.calls]).toEqual([
		[],
		[],
		[],
		[],
	]);
});

test('games keep their order, even when they are saved in one millisecond', async () => {
	vi.useFakeTimers({toFake: ['Date']});
	onTestFinished(() => void vi.useRealTimers());
	const {folder, library, writes} = openLibrary();
	const logs = Array.from({length: 12}, (_, index) => 'l'.repeat(index + 1));
	for (const log of logs) library.save(gameOf(smallMenu, log));
	await writes.flush();
	expect((await read(folder)).logs()).toEqual(logs);
});

test('a watcher hears of a game at once, and the other list stays the same array', async () => {
	const {library, logs} = await read(homeWith(gameOf(smallMenu, smallWin)).folder);
	const [watcher, finished] = [vi.fn(), library.list('finished')];
	library.subscribe(watcher);
	library.save(gameOf(smallMenu, 'd'));
	expect([watcher.mock.calls.length, logs()]).toEqual([1, ['d']]);
	expect(library.list('finished')).toBe(finished);
});

test('it catches up with what another window saves, plays on in and deletes', async () => {
	const {folder, files} = homeWith(gameOf(smallMenu, 'l'));
	const [ours, theirs] = [await read(folder), await read(folder)];
	const id = theirs.library.save(gameOf(smallMenu, 'd'));
	await theirs.writes.flush();
	await ours.library.refresh();
	expect(ours.logs()).toEqual(['l', 'd']);

	theirs.library.save(gameOf(smallMenu, 'dd'), undefined, id);
	await theirs.writes.flush();
	rmSync(files[0]);
	await ours.library.refresh();
	expect(ours.library.list('unfinished')).toMatchObject([{progress: '2 moves, 1 to eat'}]);
});

test('the newest games are listed before a long folder has been read', () => {
	const games = Array.from({length: 120}, (_, seed) => gameOf({...smallMenu, seed}, 'l'));
	const {library} = openLibrary(homeWith(...games).folder);
	const reading = library.refresh();
	expect([library.isRead, library.list('unfinished').at(-1).setup.seed]).toEqual([false, 119]);
	return reading;
});

test('a record that is put there by hand counts as the oldest, and other files are ignored', async () => {
	const {folder, files} = homeWith(gameOf(smallMenu, 'dd'));
	copyFileSync('test/fixtures/records/menu.json', path.join(folder, 'unfinished', 'mine.JSON'));
	writeFileSync(`${files[0]}.123.tmp`, '{"form');
	const {logs, warn} = await read(folder);
	expect([logs(), warn.mock.calls]).toEqual([[expect.any(String), 'dd'], []]);
});

test('a damaged record is named, left as it is, and hides no other', async () => {
	const {folder, files} = homeWith(gameOf(smallMenu, 'd'), gameOf(smallMenu, 'r'));
	writeFileSync(files[1], '{"form');
	const {logs, warn} = await read(folder);
	expect(logs()).toEqual(['d']);
	expect(warn.mock.calls).toEqual([[expect.stringContaining(`${files[1]}: it is damaged`)]]);
	expect(readFileSync(files[1], 'utf8')).toBe('{"form');
});

// Windows answers that there is no such folder.
test.skipIf(isWindows)(
	"a folder that can't be listed is reported, not taken for an empty one",
	async () => {
		const file = path.join(temporaryFolder(), 'file');
		writeFileSync(file, '');
		const {warn} = await read(file);
		expect(warn).toHaveBeenCalledWith(expect.stringMatching(/unfinished: not a directory\.$/));
	},
);

test.runIf(process.platform === 'linux')(
	'a folder that can never be made fails the save',
	async () => {
		const {library, writes, warn} = openLibrary('/proc/no-such-folder/pac-cookie');
		const id = library.save(gameOf(smallMenu, 'd'));
		await writes.flush();
		expect(warn).toHaveBeenCalledWith(expect.stringMatching(/^Can't save games in .*no such file/));
		expect(library.isSaved(id)).toBe(false);
	},
);

// The releases themselves filled these folders, and 2.0.0 printed their scores.
describe.each([
	['1.0.0', 10, 3],
	['2.0.0', 11, 4],
])('the folder of %s', (version, finished, unfinished) => {
	const fixture = `test/fixtures/folder-${version}`;
	async function copy() {
		const folder = temporaryFolder();
		cpSync(fixture, folder, {recursive: true});
		return read(folder);
	}

	test('opens whole, with the same results, bests and streak', async () => {
		const {library, warn} = await copy();
		const games = library.list('finished');
		expect([games.length, library.list('unfinished').length, warn.mock.calls]).toEqual([
			finished,
			unfinished,
			[],
		]);
		expect(games.map(({id}) => outcomeOf(loadGame(library.open(id).record)).result)).toEqual(
			games.map(({result}) => result),
		);
		expect(scoreTable(bestsOf(games))).toBe(readFileSync(`${fixture}.scores.txt`, 'utf8'));
		onTestFinished(() => void vi.unstubAllEnvs());
		for (const zone of ['UTC', 'America/Los_Angeles', 'Asia/Tokyo']) {
			vi.stubEnv('TZ', zone);
			expect(new DailyResults(games).streak('2027-01-05')).toBe(3);
		}
	});

	test('has every unfinished game to go on with, in order, and in one file', async () => {
		const {library, writes, folder, logs} = await copy();
		const before = logs();
		expect(before.at(-1)).toBe('rrrd');
		const setups = library.list('unfinished').map(({setup}) => setup);
		for (const {id} of library.list('unfinished'))
			library.save(loadGame(library.open(id).record), undefined, id);
		await writes.flush();
		const after = await read(folder);
		expect(after.logs()).toEqual(before);
		expect(after.library.list('unfinished').map(({setup}) => setup)).toEqual(setups);
	});
});

test("2.0.0's settings are kept, but for the arcade rules", () => {
	const {values} = new Settings('test/fixtures/folder-2.0.0', openLibrary().writes);
	expect(values).toMatchObject({mode: 'arcade', choices: {menu: {width: 26, height: 20}}});
	expect(values.choices.arcade).toEqual({
		width: 21,
		height: 15,
		options: {speed: 'normal'},
		seed: 'random',
		theme: 'letters',
	});
});
