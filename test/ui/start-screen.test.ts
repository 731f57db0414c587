import {readFileSync, readlinkSync, symlinkSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {play} from '../../source/engine/session.js';
import {isWindows, temporaryFolder} from '../helpers/home.js';
import {down, enter, escape, left, pasted, right, up} from '../helpers/keys.js';
import {act, figure, gameOf, show} from '../helpers/screen.js';
import {homeWith} from '../helpers/store.js';

const start = {name: 'start'};

test('arrows choose the mode and its size', () => {
	const app = show(start);
	expect(app.frame()).not.toContain('Continue');
	app.press(down, left);
	expect(app.frame()).toMatch(/Menu game +20x10\s[^]*› Pac-Cookie +‹ 7x7 ›/);
	app.press(right, right, enter);
	expect(app.frame()).toContain('Pac-Cookie · 13x10');
});

test('a key with no meaning is answered with those that work', () => {
	const app = show(start, {size: [40, 12]});
	app.press('x');
	expect(app.frame()).toMatch(/Invalid key\.\s+Use ↑↓, ←→, Enter or q\./);
	app.press(down);
	expect(app.frame()).not.toContain('Invalid');
});

test('Continue names the latest stored game, and brings it back', async () => {
	const {folder} = homeWith(play(gameOf('menu'), 'r'), play(gameOf('pac-cookie'), 'd'));
	const app = show(start, {folder});
	expect(app.frame()).toMatch(/› Continue[^]*Pac-Cookie 10x10[^]*1 move, 51 to eat/);
	app.press(enter);
	expect(figure(app.frame(), 'Score')).toBe('1');
});

test('Continue brings back the game just left, before it is even stored', () => {
	const app = show(gameOf('menu'));
	app.press('d', 'd', escape, up, enter, up, enter);
	expect(figure(app.frame(), 'Moves')).toBe('2');
});

test('a damaged game is named, and hides no other', async () => {
	const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
	const {folder} = homeWith(play(gameOf('menu'), 'r'));
	writeFileSync(path.join(folder, 'unfinished', '2999-01-01.json'), '{');
	const app = show(start, {folder});
	expect(app.frame()).toMatch(/Continue[^]*Can't read .*invalid JSON/);
	expect(printed).toHaveBeenCalledOnce();
	printed.mockRestore();
});

test.each([[[40, 12]], [[40, 16]], [[58, 20]], [[64, 23]], [[116, 30]], [[200, 50]]])(
	'the start screen fits %j, with every choice',
	async size => {
		const app = show(start, {size, ...homeWith(play(gameOf('menu'), 'r'))});
		app.press(down, down, down, down);
		expect(app.frame()).toMatch(/Continue[^]*Exit[^]*Clear the maze[^]*ghosts on you\.[^]*q exit$/);
		expect(app.frame().split('\n')).toHaveLength(size[1]);
	},
);

test('a warning goes away by itself', () => {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
	const app = show(start);
	act(() => app.warnings.warn('The disk is full.'));
	act(() => vi.advanceTimersByTime(5000));
	expect(app.frame()).toContain('The disk is full.');
	act(() => vi.advanceTimersByTime(5000));
	expect(app.frame()).not.toContain('The disk is full.');
	printed.mockRestore();
});

describe('Set up', () => {
	function setUp(options) {
		const app = show(start, options);
		app.choose('Set up');
		return app;
	}

	test.each([[[40, 12]], [[80, 24]]])(
		'reaches all that a flag can by arrows alone, in %j',
		size => {
			const app = setUp({size});
			app.press(
				right,
				down,
				right,
				down,
				left,
				down,
				right,
				down,
				right,
				right,
				down,
				right,
				down,
				right,
			);
			expect(app.frame()).toMatch(/Pac-Cookie[^]* 11[^]* 9[^]* 2[^]* 1[^]* blocks[^]*‹ fine ›/);
			app.press(enter);
			expect(app.autosave.session.setup).toEqual({
				mode: 'pac-cookie',
				width: 11,
				height: 9,
				spooky: 2,
				seed: 1,
			});
		},
	);

	test('takes typed numbers, and plays none that is out of range', () => {
		const app = setUp();
		app.press(down, ...'379\b', down, ...'1001');
		expect(app.frame()).toMatch(/Width +37 [^]*‹ 1001_ ›[^]*Out of range, so it stays 10\./);
		app.press(enter, ...'12', down, ...'4294967295', enter);
		expect(app.autosave.session.setup).toMatchObject({width: 37, height: 12, seed: 4_294_967_295});
	});

	test('takes no number that is too small for the mode', () => {
		const app = setUp();
		app.press(right, down, '6');
		expect(app.frame()).toContain('Out of range, so it stays 10.');
	});

	test('takes a pasted number', () => {
		const app = setUp();
		app.press(down, down, down, pasted('505'), enter);
		expect(app.autosave.session.setup.seed).toBe(505);
	});

	// On Windows, only an administrator can make a link.
	test.skipIf(isWindows).each(['{}', undefined])('is saved through a link to %s', async text => {
		const folder = temporaryFolder();
		const [link, file] = ['settings.json', 'mine.json'].map(name => path.join(folder, name));
		if (text) writeFileSync(file, text);
		symlinkSync('mine.json', link);
		const app = show(start, {folder});
		app.press(right);
		await act(async () => app.writes.flush());
		expect([readlinkSync(link), readFileSync(file, 'utf8')]).toEqual([
			'mine.json',
			expect.stringContaining('"width":26'),
		]);
	});

	test('keeps what another window chose for another mode', async () => {
		const first = show(start);
		const second = show(start, {folder: first.folder});
		first.press(right);
		second.press(down, right);
		for (const app of [first, second]) await act(async () => app.writes.flush());
		expect(show(start, {folder: first.folder}).frame()).toMatch(/Menu game +26x20[^]*‹ 13x10 ›/);
	});

	test('is remembered by the next start screen', async () => {
		const app = setUp({now: () => '2030-01-31T23:00:00.000Z'});
		app.press(right, down, ...'12', down, down, left, down, left, escape);
		await act(async () => app.writes.flush());

		const next = show(start, {folder: app.folder, now: app.now});
		expect(next.frame()).toMatch(/› Pac-Cookie +‹ 12x10 ›[^]*With no Spooky and seed daily\./);
		next.press(enter);
		expect(next.autosave.session.setup).toMatchObject({width: 12, spooky: 0, seed: 20_300_131});
	});

	test.each([
		'{',
		...[{width: 0}, {theme: 'neon'}].map(fault => {
			const menu = {width: 5, height: 5, options: {}, seed: 1, theme: 'letters', ...fault};
			return JSON.stringify({mode: 'menu', choices: {menu}});
		}),
	])('falls back on the usual choices if its file is damaged: %#', text => {
		const folder = temporaryFolder();
		writeFileSync(path.join(folder, 'settings.json'), text);
		expect(show(start, {folder}).frame()).toMatch(/Menu game +‹ 20x10 ›/);
	});
});
