import {readFileSync, truncateSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {logOf} from '../../source/engine/session.js';
import {redo, undo} from '../../source/engine/undo.js';
import {modes} from '../../source/games/index.js';
import {usualSetup} from '../../source/games/setup.js';
import {loadGame, loadLongGame} from '../../source/storage/load-game.js';
import {readRecord} from '../../source/storage/record.js';
import {gameOf, mazeSetup, sightOf, smallMenu} from '../helpers/games.js';
import {temporaryFolder} from '../helpers/home.js';
import {textOf} from '../helpers/store.js';

function fileOf(content) {
	const file = path.join(temporaryFolder(), 'game.json');
	writeFileSync(file, content);
	return file;
}

const text = textOf({...undo(gameOf(smallMenu, 'ddr')), assisted: true, hinted: true});
const record = JSON.parse(text);
const edited = changes => JSON.stringify({...record, ...changes});
const withSetup = changes => edited({setup: {...smallMenu, ...changes}});

// If one of these fails, the change breaks games that players have stored: it needs a new version
// of the format, not a new fixture.
const fixtures = [
	...Object.keys(modes),
	'maze',
	'arcade-levels',
	'arcade-maze-levels',
	'arcade-edition-2',
];
describe.each(fixtures)('the stored %s record', name => {
	const file = `test/fixtures/records/${name}.json`;

	test('still leads to its final state', () => {
		const session = loadGame(readRecord(file));
		const final = JSON.parse(readFileSync(`test/fixtures/records/${name}.final.json`, 'utf8'));
		const {board, figures, outcome} = sightOf(session);
		const {facing} = session.rules.view(session.state).player;
		expect([board, outcome]).toEqual([final.board, final.outcome]);
		expect({...figures, Facing: facing}).toMatchObject(final.figures);
	});

	test('is written again with all that it held', () => {
		const stored = readRecord(file);
		expect(readRecord(fileOf(textOf(loadGame(stored))))).toMatchObject({
			...stored,
			saved: expect.any(String),
		});
	});
});

test('a record keeps the history both ways, and whether the game was assisted', () => {
	const session = loadGame(readRecord(fileOf(text)));
	expect([logOf(undo(session)), logOf(redo(session)), session.assisted, session.hinted]).toEqual([
		'd',
		'ddr',
		true,
		true,
	]);
});

test.each([
	['a BOM', `\uFEFF${text}`],
	['indentation and CRLF', JSON.stringify(record, undefined, 4).replaceAll('\n', '\r\n')],
	['its keys in another order', JSON.stringify(Object.fromEntries(Object.entries(record).sort()))],
	['a note of its own', edited({note: 'my best'})],
])('a record that was saved again with %s opens', (_, content) => {
	expect(readRecord(fileOf(content))).toEqual(readRecord(fileOf(text)));
});

test.each([
	['it is empty', ' \n'],
	['it is damaged or no record (invalid JSON)', text.slice(0, 60)],
	['it is not UTF-8 text', Buffer.from([0x89, 0x50, 0x4e, 0x47])],
	['it is not UTF-8 text', Buffer.from(`\uFEFF${text}`, 'utf16le')],
	['it is not a pac-cookie record', 'null'],
	['it is not a pac-cookie record', '{"name": "pac-cookie", "version": 2}'],
	['it is a version 4 record, which needs a newer pac-cookie', edited({version: 4, setup: 0})],
	['it is damaged (version is missing or invalid)', edited({version: '1'})],
	['it is damaged (commands is missing or invalid)', edited({commands: 'dd5'})],
	['it is damaged (undone is missing or invalid)', edited({undone: undefined})],
	['it is damaged (par is missing or invalid)', edited({par: 'x'})],
	['it is damaged (saved is missing or invalid)', edited({saved: '2030-13-45T00:00:00.000Z'})],
	['it is damaged (result is missing or invalid)', edited({result: -1})],
	['it is damaged (setup.mode is missing or invalid)', withSetup({mode: 'constructor'})],
	['it is damaged (setup.seed is missing or invalid)', withSetup({seed: 2 ** 32})],
	['it is damaged (setup.width is missing or invalid)', withSetup({width: 5.5})],
	['it is damaged (no board is 1001x5)', withSetup({width: 1001})],
	['it is damaged (no board is 5x5)', withSetup({mode: 'pac-cookie'})],
	['it is damaged (its mode has no use for setup.spooky)', withSetup({spooky: 1})],
	['it is damaged (in its maze, it is empty)', withSetup({maze: {name: '', rows: []}})],
	[
		"it is damaged (in its maze, the player can't reach a dot)",
		withSetup(mazeSetup('menu', ['P%.%'])),
	],
	['it is damaged (in its maze, it has no player)', withSetup(mazeSetup('menu', ['..']))],
	['it is damaged (in its maze, it is not 5x5)', withSetup({maze: {name: '', rows: ['P.']}})],
])('a file is refused by name when %s', (cause, content) => {
	const file = fileOf(content);
	expect(() => readRecord(file)).toThrow(`Can't read ${file}: ${cause}.`);
});

test('a file over the limit is refused for its size', () => {
	const file = fileOf(text);
	truncateSync(file, 32_000_001);
	expect(() => readRecord(file)).toThrow('it is larger than the limit of 32 MB');
});

test('a game that could not be read back is not written', () => {
	const game = {...gameOf(smallMenu), undone: 'd'.repeat(32_000_000)};
	expect(() => textOf(game)).toThrow('too long to store');
});

test("a maze's name can't drive the terminal", () => {
	const file = fileOf(withSetup(mazeSetup('menu', ['P.'], '\u001B[2J')));
	expect(readRecord(file).setup.maze.name).toBe(String.raw`\u001b[2J`);
});

test('a maze name that would be too long to open once it is saved again is refused at once', () => {
	const setup = mazeSetup('menu', ['P.'], '\u001B'.repeat(60));
	expect(() => readRecord(fileOf(edited({setup})))).toThrow('setup.maze.name');
});

test("a record's words on its progress can't drive the terminal", () => {
	expect(readRecord(fileOf(edited({progress: '\u001B[2J'}))).progress).toBe(String.raw`\u001b[2J`);
});

test('a long record is opened in slices, to the same game, and can be left', async () => {
	const long = {...record, commands: 'rdlu2'.repeat(9000)};
	const onProgress = vi.fn();
	expect((await loadLongGame(long, {onProgress})).state).toEqual(loadGame(long).state);
	expect(onProgress.mock.calls.flat()).toEqual([10, 20, 30, 40].map(part => part / 45));

	const leaving = new AbortController();
	const left = loadLongGame(long, {signal: leaving.signal, onProgress: () => leaving.abort()});
	await expect(left).rejects.toThrow('aborted');
});

test.each([
	[1, undefined, 1],
	[1, 1, 1],
	[2, 2, undefined],
	[3, undefined, undefined],
	[3, 1, 1],
])(
	'an arcade record of version %i with rules %s is played by rules %s',
	(version, rules, expected) => {
		const file = fileOf(edited({version, setup: {...usualSetup('arcade', 1), rules}}));
		expect(readRecord(file).setup.rules).toBe(expected);
	},
);
