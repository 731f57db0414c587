import {expect, test} from 'vitest';
import wrapAnsi from 'wrap-ansi';
import {newReplay} from '../../source/games/setup.js';
import {wordFork} from '../../source/ui/replay/review-words.js';
import {smallMenu} from '../helpers/games.js';
import {enter, escape, left, right} from '../helpers/keys.js';
import {act, figure, gameOf, show} from '../helpers/screen.js';
import {recordsIn} from '../helpers/store.js';

/** A win in 10 on a par of 7, with its review open. */
function reviewed(size) {
	const app = show(gameOf('menu', smallMenu), {size});
	app.think();
	app.press(...'assswdddsd');
	app.choose('Review');
	return app;
}

test.each([[[40, 12]], [[80, 24]]])(
	'it opens at the first mark, and Enter goes round them, in %j',
	size => {
		const app = reviewed(size);
		expect(app.frame()).toContain('Looking for better routes');
		app.think();
		expect(app.frame()).toMatch(/!·+!·+[^]*Left cost 1 move\. Down was better\./);
		app.press(enter);
		expect(app.frame()).toContain('Up cost 2 moves. Right was better.');
		expect(app.frame().split('\n')).toHaveLength(size[1]);
		app.press(enter);
		expect(app.frame()).toContain('Left cost 1 move.');
	},
);

test('it stays where the player has stepped to while it thought', () => {
	const app = reviewed();
	app.press(right, right);
	app.think();
	expect(app.frame()).toContain('Paused at 1x, 2 of 10.');
});

test('a replay of a finished game has the same marks', () => {
	const app = show({name: 'replay', session: newReplay(smallMenu, 'dddurrrdr')});
	app.think();
	expect(app.frame()).toContain('Playing');
	app.press(enter);
	expect(app.frame()).toContain('Up cost 2 moves.');
});

test('in Pac-Cookie it says what was found, and only once that the solver knew the jumps', () => {
	const log = 'drdldrdlddduuuruuurrrrrddduddddlluduuuurddldldllrrrrrrr';
	const app = show({
		name: 'replay',
		purpose: 'review',
		session: newReplay(gameOf('pac-cookie', {seed: 505}).setup, log),
	});
	app.think();
	expect(app.frame()).toMatch(
		/Another way from here wins \d+ moves sooner\. The solver knew the jumps\./,
	);
	app.press(enter);
	expect(app.frame()).toMatch(/^(?![^]*knew)[^]*Mark 2 of/);
});

test('taking over starts a new, assisted game, and leaves the old one whole', async () => {
	const app = reviewed();
	app.think();
	app.press(enter, 'o');
	expect(app.frame()).toMatch(/Moves +4 [^]*assisted/);
	app.press(...'dddd');
	await app.sees('All cookies eaten');
	await act(async () => app.writes.flush());
	expect(recordsIn(app.folder, 'finished')).toMatchObject([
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

test('the better route can be watched from its mark', () => {
	const app = reviewed();
	app.think();
	app.press(enter, 'w');
	expect(app.frame()).toMatch(/Better route[^]*4 of 8/);
	app.press(escape);
	expect(app.frame()).toContain('Mark 2 of 2');
});

test('a stretch that the player walked is never drawn as the better route alone', () => {
	const {setup, rules, state} = gameOf('menu', {width: 66, height: 3});
	const session = newReplay(setup, `lll${rules.solver.hint(state).route}`);
	const app = show({name: 'replay', purpose: 'review', session}, {size: [200, 50]});
	app.think();
	const board = app
		.frame()
		.split('\n')
		.map(line => line.slice(0, 150));
	expect(session.undone.length).toBeGreaterThan(70);
	expect(board.join('\n')).toMatch(/^[^═║]*━[^═║]*$/);
});

test('? explains the marks, and lists the keys', () => {
	const app = reviewed();
	app.think();
	app.press('?');
	expect(app.frame()).toContain('A mark is a point');
	app.press(enter);
	expect(app.frame()).toMatch(/w +watch it/);
	app.press(escape);
	expect(app.frame()).toContain('Mark 1 of 2');
});

test('a review assists nothing', () => {
	const app = reviewed();
	app.think();
	app.press('w', escape, escape);
	app.choose('Start over');
	expect(app.frame()).toMatch(/^(?![^]*assisted)[^]*Moves +0 /);
});

test('a review that fails says so', () => {
	const app = reviewed();
	for (const {onFailure} of app.questions.values()) act(() => onFailure(new Error('No memory.')));
	expect(app.frame()).toContain('The solver failed.');
});

test('every sentence of a review fits one line of 80 columns, and two of 40', () => {
	const {caveat} = gameOf('pac-cookie').rules.solver.review;
	const texts = [{cost: 12}, {cost: Infinity}, {shorterBy: 120}, {shorterBy: Infinity}].map(
		kind => `${wordFork({taken: 'right', better: 'right', ...kind})} ${caveat}`,
	);
	expect(
		texts.filter(text => text.length > 79 || wrapAnsi(text, 39).split('\n').length > 2),
	).toEqual([]);
});
