import '../helpers/colour.js';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {pointOf} from '../../source/engine/geometry.js';
import {logOf, outcomeOf} from '../../source/engine/session.js';
import {newGame, newReplay} from '../../source/games/setup.js';
import {focusLost} from '../../source/terminal/key-parser.js';
import {mazeSetup, playOn} from '../helpers/games.js';
import {down, escape, left, right, up} from '../helpers/keys.js';
import {act, figure, gameOf, show} from '../helpers/screen.js';
import {emulator} from '../helpers/terminal.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const {rules, setup, state} = gameOf('arcade');
const period = rules.clock.period(state);

/** React sets each timer once the one before has rung, so time passes in small steps. */
function pass(ticks, length = period) {
	for (let left = ticks * length; left > 0; left -= 10)
		act(() => vi.advanceTimersByTime(Math.min(10, left)));
}

function arcade() {
	const app = show(gameOf('arcade'));
	return {...app, log: () => logOf(app.autosave.session)};
}

test('arcade waits for a key, and then plays one command a tick', () => {
	const app = arcade();
	pass(5);
	expect(app.frame()).toContain('Ready!');
	app.press(left);
	pass(2.5);
	app.press(right, right);
	pass(2);
	expect(app.log()).toBe('l..r.');
});

describe('steering', () => {
	const yellow = '220';
	const rows = ['%%%%%%%%%%%%', '%..........%', '%%%%%%.%%%%%', '%P.........%', '%%%%%%%%%%%%'];
	const placeOf = ({autosave: {session}}) => pointOf(session.setup, session.state.player.cell);
	/** Runs right for some ticks. The junction is five cells on. */
	function running(ticks) {
		const app = show(newGame(mazeSetup('arcade', rows)));
		app.press(right);
		pass(ticks);
		return app;
	}

	test('takes a turn that is a moment late, and never shows the cookie beyond it as eaten', () => {
		const app = running(5.4);
		expect(figure(app.frame(), 'Score')).toBe('50');
		app.press(up);
		pass(3);
		expect([placeOf(app), figure(app.frame(), 'Score')]).toEqual([{x: 6, y: 1}, '70']);
	});

	test('takes an early Up and then the reverse, round the end of a wall', () => {
		const app = running(3.3);
		app.press(up);
		pass(1, 60);
		app.press(left);
		pass(5);
		expect(placeOf(app)).toEqual({x: 4, y: 1});
	});

	test.each([3.1, 3.4, 3.6, 3.9])('shows a reversal after %d ticks at once', async ticks => {
		const maze = mazeSetup('arcade', ['%'.repeat(27), `%P${'.'.repeat(24)}%`, '%'.repeat(27)]);
		const app = show(newGame(maze), {size: [120, 30]});
		/** The characters that Pac-Man is drawn with, and their columns. */
		async function sprite() {
			const {write, cells} = emulator(120, 30);
			const written = write(app.styledFrame().replaceAll('\n', '\r\n'));
			vi.advanceTimersByTime(0);
			await written;
			return cells().flatMap((cell, index) =>
				index % 120 < 80 && cell.split(',').includes(yellow) ? {cell, x: index % 120} : [],
			);
		}

		app.press(right);
		pass(ticks);
		const before = await sprite();
		app.press(left);
		const turned = await sprite();
		expect(turned).not.toEqual(before);
		pass(1, 70);
		const backOf = cells => Math.max(...cells.map(({x}) => x));
		expect(backOf(await sprite())).toBeLessThan(backOf(turned));
	});

	test('can save the last life until the ghost touches, and no result is stored before', () => {
		function headOn() {
			const game = newGame(mazeSetup('arcade', ['%.    P      G%']));
			const app = show({...game, state: {...game.state, lives: 1}});
			app.press(right);
			pass(3.4);
			return app;
		}

		const caught = headOn();
		expect([caught.frame().includes('caught'), outcomeOf(caught.autosave.session)]).toEqual([
			false,
			undefined,
		]);
		pass(0.6);
		expect(caught.frame()).toContain('Chaser caught you!');

		const saved = headOn();
		saved.press(left);
		pass(3);
		expect(outcomeOf(saved.autosave.session)).toBeUndefined();
	});

	test.each([
		['slow', 5],
		['normal', 7],
		['fast', 9],
	])('at %s speed, a second has %i ticks', (speed, ticks) => {
		const app = show(gameOf('arcade', {speed}));
		app.press(left);
		pass(1, 960);
		expect(app.autosave.session.position).toBe(ticks);
	});
});

test.each([
	['p', app => app.press('p')],
	['the Menu', app => app.press(escape, escape)],
	['How to play', app => app.press('?', escape)],
	['losing the focus', app => app.press(focusLost)],
	['Ctrl+Z', app => app.press('\u001A')],
	[
		'a window that is too small',
		app => {
			app.resize([20, 5]);
			app.resize([80, 24]);
		},
	],
])('%s pauses it, with no timer left', async (_, interrupt) => {
	const app = arcade();
	app.press(left);
	pass(2.5);
	interrupt(app);
	pass(10);
	expect(app.frame()).toContain('Paused');
	expect(app.log()).toBe('l..');
	expect(vi.getTimerCount()).toBe(0);

	app.press('p');
	pass(1.5);
	expect(app.log()).toBe('l....');
});

test('undo rewinds about a second, and pauses', () => {
	const app = arcade();
	app.press(left);
	pass(9.5);
	app.press('z');
	pass(5);
	expect(app.log()).toHaveLength(10 - Math.ceil(1000 / period));
	expect(app.frame()).toContain('Undone. Paused.');
});

test('late ticks add up to no drift, and a stall is not made up for', () => {
	const app = arcade();
	const now = performance.now.bind(performance);
	let lateness = 0;
	vi.spyOn(performance, 'now').mockImplementation(() => now() + lateness);
	app.press(left);

	lateness += 30;
	pass(1);
	pass(1, 1.5 * period - 30);
	expect(app.log()).toBe('l..');

	lateness += 10 * period;
	pass(1);
	pass(1, period - 1);
	expect(app.log()).toBe('l...');
});

test('it waits again after a lost life', () => {
	const app = show(newGame(mazeSetup('arcade', ['%G  .P.%'])));
	app.press(left);
	while (figure(app.frame(), 'Score') === '0' || !app.frame().includes('READY!')) pass(1);
	expect(app.frame()).toMatch(/Lives +♥ ♥ │/);
	expect(app.frame()).toContain('Ready!');
});

test('news stays for long enough to be read, and then goes', () => {
	const maze = {name: 'hall', rows: [`%.${' '.repeat(30)}oP.%`]};
	const app = show(gameOf('arcade', {width: 36, height: 1, maze}));
	app.press(left);
	pass(8);
	expect(app.frame()).toContain('Power cookie!');
	pass(8);
	expect(app.frame()).not.toContain('Power cookie!');
});

test('frames come between the ticks, and none while it is paused', () => {
	const app = show(gameOf('arcade'), {size: [120, 30]});
	app.press(left);
	const frames = new Set();
	for (let step = 0; step < (period * 2) / 10; step++) {
		frames.add(app.styledFrame());
		pass(1, 10);
	}

	expect(frames.size).toBeGreaterThanOrEqual(6);
	app.press('p');
	const count = app.frameCount();
	pass(10);
	expect([app.frameCount(), app.frame().includes('PAUSED')]).toEqual([count, true]);
});

test.each([
	[[80, 24], 28],
	[[120, 30], 46],
])('in octants, a window of %j gets at least %i frames a second', (size, least) => {
	const app = show(gameOf('arcade'), {size, pixels: 'fine'});
	app.press(left);
	const frames = new Set();
	for (let time = 0; time < 500; time += 5) {
		pass(1, 5);
		frames.add(app.styledFrame());
	}

	expect(frames.size * 2).toBeGreaterThanOrEqual(least);
});

test('an eaten ghost holds the game, with its points on the board', () => {
	const app = show(newGame(mazeSetup('arcade', ['%%%%%%%%%%', '%.G oP  .%', '%%%%%%%%%%'])));
	app.press(left);
	while (!app.frame().includes('Ghost eaten')) pass(1, 10);
	const {position} = app.autosave.session;
	pass(3);
	expect(app.autosave.session.position).toBe(position);
	expect(
		app
			.frame()
			.split('\n')
			.slice(0, -2)
			.map(line => line.slice(0, 60))
			.join('\n'),
	).toContain('200');
	pass(3);
	expect(app.autosave.session.position).toBeGreaterThan(position);
});

test('the last death is seen out before the end screen', () => {
	const game = newGame(mazeSetup('arcade', ['%G .P.%']));
	const app = show({...game, state: {...game.state, lives: 1}});
	app.press(left);
	while (!app.frame().includes('caught you')) pass(1, 10);
	pass(5);
	expect(app.frame()).not.toContain('Another game');
	pass(10);
	expect(app.frame()).toMatch(/Another game[^]*Game over!/);
});

test('Another game after one by the old rules is played by the new ones', () => {
	const old = {...mazeSetup('arcade', ['%%%%%%', '%P.G.%', '%%%%%%']), rules: 1};
	const app = show(playOn(newGame(old), 'r'.repeat(200)));
	app.choose('Another game');
	const {seed, rules: version} = app.autosave.session.setup;
	expect([seed, version]).toEqual([77, undefined]);
});

test('it says that it has no hint', () => {
	const app = arcade();
	app.press('t');
	expect(app.frame()).toContain('Arcade has no hint');
});

test('a replay plays, pauses, steps both ways and changes speed', () => {
	const app = show({name: 'replay', session: newReplay(setup, 'l.....u...')});
	pass(2);
	expect(app.frame()).toContain('Playing at 1x, 2 of 10.');
	app.press(up);
	pass(4, period / 2);
	app.press('p');
	pass(3);
	expect(app.frame()).toContain('Paused at 2x, 6 of 10.');
	app.press(left, left, right, down, down);
	expect(app.frame()).toContain('Paused at 0.5x, 5 of 10.');
	app.press('p');
	pass(20);
	expect(app.frame()).toContain('Paused at 0.5x, 10 of 10.');
	app.press('p');
	expect(app.frame()).toContain('Playing at 0.5x, 1 of 10.');
});

test('a replay pauses when its window loses the focus', () => {
	const app = show({name: 'replay', session: newReplay(setup, 'l.....u...')});
	pass(2);
	app.press(focusLost);
	pass(3);
	expect(app.frame()).toContain('Paused at 1x, 2 of 10.');
});
