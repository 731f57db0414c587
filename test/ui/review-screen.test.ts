import {act} from 'react';
import {expect, test} from 'vitest';
import wrapAnsi from 'wrap-ansi';
import {wordCostlyMove, wordReview} from '../../source/ui/replay/review-words.js';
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
		expect(app.frame()).toMatch(/!·+!·+[^]*3 moves over par, lost at 2 marks\./);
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

test('every sentence of a review fits one line of 80 columns, and two of 40', () => {
	const costly = Array(12).fill({});
	const texts = [
		...[12, Infinity].flatMap(cost =>
			[{isLuck: true}, {isProved: true}, {}].map(kind =>
				wordCostlyMove({taken: 'right', better: 'down', cost, ...kind}),
			),
		),
		...[undefined, 140].flatMap(result =>
			[90, 100, 110].map(best => wordReview({costly, result, best}, 100)),
		),
	];
	expect(
		texts.filter(text => text.length > 79 || wrapAnsi(text, 39).split('\n').length > 2),
	).toEqual([]);
});
