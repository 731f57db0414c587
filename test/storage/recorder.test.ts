import {chmodSync, mkdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {undo} from '../../source/engine/undo.js';
import {readRecord} from '../../source/storage/record.js';
import {Recorder} from '../../source/storage/recorder.js';
import {filesIn} from '../helpers/binary.js';
import {gameOf, smallMenu, smallWin} from '../helpers/games.js';
import {isWindows, temporaryFolder} from '../helpers/home.js';
import {escape} from '../helpers/keys.js';
import {act, show} from '../helpers/screen.js';
import {openLibrary} from '../helpers/store.js';

function recording(name = 'game.json') {
	const file = path.join(temporaryFolder(), name);
	const {writes, warn} = openLibrary();
	const recorder = new Recorder(file, writes);
	async function record(session) {
		recorder.record(session);
		await writes.flush();
	}

	return {file, recorder, record, warn};
}

test.skipIf(isWindows).each([0o600, 0o666])('the file keeps its permissions: %#', async mode => {
	const {file, record} = recording();
	await record(gameOf(smallMenu, 'd'));
	chmodSync(file, mode);
	await record(gameOf(smallMenu, 'dr'));
	expect([statSync(file).mode & 0o777, readRecord(file).commands]).toEqual([mode, 'dr']);
});

test('it may have the longest name that a file can, and holds a move that was undone', async () => {
	const {file, record} = recording('a'.repeat(255));
	await record(undo(gameOf(smallMenu, 'd')));
	expect(readRecord(file)).toMatchObject({commands: '', undone: 'd'});
});

test("a file that can't be replaced is reported, and leaves no litter", async () => {
	const {file, recorder, record, warn} = recording();
	mkdirSync(file);
	await record(gameOf(smallMenu, 'dd'));
	expect(recorder.isBehind).toBe(true);
	expect(warn).toHaveBeenCalledWith(expect.stringContaining(`Can't record to ${file}: `));
	expect(filesIn(path.dirname(file))).toEqual([]);
});

describe('on screen, the file', () => {
	const win = 'sssdddd'.split('');

	function onScreen() {
		const recordFile = path.join(temporaryFolder(), 'game.json');
		writeFileSync(recordFile, '{"commands": "old"}');
		const app = show(gameOf(smallMenu), {recordFile});
		async function held() {
			await act(async () => app.writes.flush());
			return JSON.parse(readFileSync(recordFile, 'utf8')).commands;
		}

		return {...app, held};
	}

	test('is untouched until a move is made, and follows the player through Restart', async () => {
		const app = onScreen();
		app.think();
		app.press('2', escape);
		expect(await app.held()).toBe('old');
		app.choose('Start over');
		app.press('d');
		expect(await app.held()).toBe('r');
		app.press(escape);
		app.choose('Start over');
		app.press('2');
		expect(await app.held()).toBe('r');
		app.press(...win, 'z', 'y');
		expect(await app.held()).toBe(`2${smallWin}`);
	});

	test('keeps a finished game until another is finished', async () => {
		const app = onScreen();
		app.press(...win, 'z');
		expect(await app.held()).toBe(smallWin);
		app.press(escape);
		app.choose('Start over');
		app.press('a', ...win.slice(0, -1));
		expect(await app.held()).toBe(smallWin);
		app.press('d');
		expect(await app.held()).toBe(`l${smallWin}`);
	});
});
