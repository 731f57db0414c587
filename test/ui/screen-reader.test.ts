import {act} from 'react';
import {afterEach, expect, test, vi} from 'vitest';
import {logOf, restore} from '../../source/engine/session.js';
import {down, left} from '../helpers/keys.js';
import {gameOf, show} from '../helpers/screen.js';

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
		expect.stringContaining('Eat your target'),
	]);
});

test('a small window loses nothing, and keys are named in words', () => {
	const app = show(gameOf('pac-cookie'), {size: [30, 8]});
	expect(app.frame()).toMatch(/^Pac-Cookie · 10x10[^]*Facing right[^]*Arrows: steer\./);
	app.press('?');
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
});

test('a replay waits to be stepped', () => {
	const {rules, setup} = gameOf('menu');
	expect(show({name: 'replay', session: restore(rules, setup, 'rd')}).frame()).toContain('Paused');
});
