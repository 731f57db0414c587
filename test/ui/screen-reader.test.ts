import {afterEach, expect, test, vi} from 'vitest';
import {logOf} from '../../source/engine/session.js';
import {newReplay} from '../../source/games/setup.js';
import {playOn, smallMenu, smallWin} from '../helpers/games.js';
import {down, enter, left, right} from '../helpers/keys.js';
import {act, gameOf, show} from '../helpers/screen.js';
import {homeWith} from '../helpers/store.js';

// Ink reads this as it loads.
vi.hoisted(() => vi.stubEnv('INK_SCREEN_READER', 'true'));
afterEach(() => vi.useRealTimers());

const linesOf = app => app.frame().split('\n');

test('moving the highlight says only the new choice', () => {
	const app = show({name: 'start'});
	const before = linesOf(app);
	app.press(down);
	expect(linesOf(app).filter(line => !before.includes(line))).toEqual([
		'Selected: Pac-Cookie 10x10',
		expect.stringContaining('dodge the ghosts'),
		'They move only when you do.',
	]);
});

test('a small window loses nothing, and keys are named in words', () => {
	const app = show(gameOf('pac-cookie'), {size: [30, 8]});
	expect(app.frame()).toMatch(/^Pac-Cookie · 10x10[^]*4 Move right[^]*Arrows: steer\./);
	app.press('?', right, right);
	while (!app.frame().startsWith('Keys')) app.press(left);
	expect(app.frame()).toContain('Space: take hint.');
});

test('arcade plays one tick for each key', () => {
	vi.useFakeTimers();
	const app = show(gameOf('arcade'));
	for (const key of [left, 'p']) {
		app.press(key);
		for (let second = 0; second < 3; second++) act(() => vi.advanceTimersByTime(1000));
	}

	expect(logOf(app.autosave.session)).toBe('l.');
	expect(app.frame()).toContain('assisted');
});

test('a replay waits to be stepped', () => {
	const {setup} = gameOf('menu');
	expect(show({name: 'replay', session: newReplay(setup, 'rd')}).frame()).toContain('Paused');
});

test('Games reads out only the chosen game, and counts its stars', async () => {
	const won = {...playOn(gameOf('menu', smallMenu), smallWin), par: 7};
	const app = show({name: 'games'}, homeWith(playOn(gameOf('menu'), 'r'), won));
	await app.sees(/^All games\n.*\nSelected: [\d-]+ Menu game 5x5 7 moves 3 stars\n1 of 2/);
	app.press(down, enter);
	expect(app.frame()).toMatch(/^Menu game 20x10\n1 move, 16 to eat\n[^]*Selected: Continue/);
});

test('a review says which step was taken, and which was better', () => {
	const app = show({
		name: 'replay',
		purpose: 'review',
		session: newReplay(gameOf('menu', smallMenu).setup, 'dddurrrdr'),
	});
	app.think();
	expect(app.frame()).toMatch(
		/up floor, the step taken; right unvisited, hinted[^]*Up cost 2 moves/,
	);
});

test('fruit is named', () => {
	const game = gameOf('arcade');
	expect(show({...game, state: {...game.state, fruit: 5, level: 3}}).frame()).toContain(
		'Orange is here.',
	);
});

test('Statistics says what its charts show', async () => {
	const wins = [smallWin, `lll${smallWin}`].map(log => ({
		...playOn(gameOf('menu', smallMenu), log),
		par: 7,
	}));
	const app = show({name: 'games'}, homeWith(...wins));
	app.press(left);
	await app.sees('Selected: Menu game 2 played, 2 won');
	expect(linesOf(app)).toEqual(
		expect.arrayContaining([
			'Daily streak: 0 days. Longest: 0.',
			'3 stars: 1. 2 stars: 0. 1 star: 1.',
			'Moves over par: Latest 3, before that 0.',
		]),
	);
	expect(app.frame()).not.toMatch(/[█│★]/);
});

test('the calendar says each day with its result, and Daily the text to share', async () => {
	const setup = {width: 20, height: 10, seed: 20_300_130};
	const {rules, state} = gameOf('menu', setup);
	const {route} = rules.solver.hint(state);
	const won = {...playOn(gameOf('menu', setup), route), par: route.length};
	const now = () => '2030-01-31T12:00:00.000+00:00';
	const app = show({name: 'daily'}, {...homeWith(won), now});
	await app.sees('Streak: 1 day');
	app.press('\t', left);
	expect(app.frame()).toMatch(/^Calendar, Wednesday 30 January 2030\n[^]*3 of 3 stars/);
	app.press(enter, down);
	expect(app.frame()).toMatch(/^To share: pac-cookie daily 2030-01-30, .* 3 stars, unaided$/m);
});
