import {act} from 'react';
import {expect, test} from 'vitest';
import {smallMenu} from '../helpers/games.js';
import {enter, escape, left, right} from '../helpers/keys.js';
import {figure, gameOf, show} from '../helpers/screen.js';
import {recordsOn} from '../helpers/store.js';

/** A win in 10 on a par of 7, with its review open. */
function reviewed(size) {
	const app = show(gameOf('menu', smallMenu), {size});
	app.think();
	app.press(...'assswdddsd');
	app.choose('Review');
	return app;
}

test.each([[[40, 12]], [[80, 24]]])(
	'one key goes from mark to mark, and back to the summary, in %j',
	size => {
		const app = reviewed(size);
		expect(app.frame()).toContain('Reviewing: 0%');
		app.think();
		expect(app.frame()).toMatch(/!·+!·+[^]*2 marks cost your 3 moves over par\./);
		app.press(enter);
		expect(app.frame()).toContain('Left cost 1 move; down was better.');
		app.press(enter);
		expect(app.frame()).toMatch(/! +![^]*\[ *\. *\][^]*Up cost 2 moves; right was better\./);
		expect(app.frame().split('\n')).toHaveLength(size[1]);
		app.press(enter);
		expect(app.frame()).toContain('2 marks');
	},
);

test('taking over starts a new, assisted game, and leaves the old one whole', async () => {
	const app = reviewed();
	app.think();
	app.press(enter, enter, 'o');
	expect(app.frame()).toMatch(/Moves +4 [^]*assisted/);
	app.press(...'dddd');
	await app.sees('All cookies eaten');
	await act(async () => app.writes.flush());
	expect(recordsOn(app.store, 'finished')).toMatchObject([
		{commands: 'ldddrrrr', assisted: true},
		{commands: 'ldddurrrdr', assisted: false},
	]);
});

test('there is nothing to take over at the end', () => {
	const app = reviewed();
	app.press(...Array(10).fill(right), 'o');
	expect(app.frame()).toContain('Step back first.');
	app.press(left, 'o');
	expect(figure(app.frame(), 'Moves')).toBe('9');
});

test("par's own route can be watched", () => {
	const app = reviewed();
	app.press('w');
	app.think();
	expect(app.frame()).toMatch(/═ Par ═[^]*0 of 7/);
	app.press(escape);
	expect(app.frame()).toContain('next mark');
});

test('after a review, that deal is assisted', () => {
	const app = reviewed();
	app.think();
	app.press(escape);
	app.choose('Restart');
	expect(app.frame()).toContain('assisted');
});

test('a review that fails says so, and assists nothing', () => {
	const app = reviewed();
	for (const {onFailure} of app.questions.values()) act(() => onFailure(new Error('No memory.')));
	expect(app.frame()).toContain('The solver failed.');
	app.press(escape);
	app.choose('Restart');
	expect(app.frame()).not.toContain('assisted');
});
