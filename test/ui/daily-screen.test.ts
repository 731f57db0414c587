import {act} from 'react';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {enter, escape, left, right} from '../helpers/keys.js';
import {show} from '../helpers/screen.js';

beforeEach(() => void vi.setSystemTime('2030-01-31T22:30:00Z'));
afterEach(() => void vi.useRealTimers());

async function openDaily(app) {
	app.choose('Daily');
	await app.sees(/Streak[^]*Arcade +not played/);
}

test.each([[[40, 12]], [[80, 24]]])(
	'a daily game is played, kept past midnight, and starts a streak, in %j',
	async size => {
		const app = show({name: 'start'}, {size});
		await openDaily(app);
		expect(app.frame()).toMatch(
			/Daily 2030-01-31[^]*0 days[^]*Menu game +not played[^]*in 1 h 30 min/,
		);
		app.press(enter);
		expect(app.autosave.session.setup).toEqual({
			mode: 'menu',
			width: 20,
			height: 10,
			seed: 20_300_131,
		});

		vi.setSystemTime('2030-02-01T00:10:00Z');
		app.followHint(99);
		app.choose('Start screen');
		await openDaily(app);
		expect(app.frame()).toMatch(/Daily 2030-02-01[^]*Streak: 1 day\.[^]*Menu game +not played/);
		app.press(left);
		expect(app.frame()).toMatch(
			/Daily 2030-01-31[^]*Menu game +\d+ moves ★★★ assisted[^]*Another try is practice/,
		);
		expect(app.frame().split('\n')).toHaveLength(size[1]);
	},
);

test('a daily game is titled by its date, and is continued once it is begun', async () => {
	const app = show({name: 'start'});
	await openDaily(app);
	app.press(left, left, right, enter, 'd');
	expect(app.frame()).toContain('Menu game · daily 2030-01-30');
	app.press(escape);
	app.choose('Start screen');
	// A later game must not hide it.
	app.press(enter, 's', escape);
	app.choose('Start screen');
	await openDaily(app);
	app.press(left);
	expect(app.frame()).toMatch(/Menu game +begun[^]*mends no streak/);
	app.press(enter);
	expect(app.frame()).toMatch(/Moves +1 /);
	await act(async () => app.writes.flush());
});
