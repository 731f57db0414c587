import {describe, expect, test} from 'vitest';
import {modes} from '../../source/games/index.js';
import {mazeSetup} from '../helpers/games.js';
import {down, enter, escape, left, pasted, right, tab, up} from '../helpers/keys.js';
import {position} from '../helpers/position.js';
import {act, figure, gameOf, show} from '../helpers/screen.js';

const facingIn = frame => /4 Move . (\w+)/.exec(frame)[1];
const messageIn = app => app.frame().split('\n').at(-2).trim();

describe('the game explains', () => {
	test.each([[[40, 12]], [[64, 23]], [[80, 24]], [[200, 50]]])(
		'how to turn, move and steer, and the way that he faces, in %j',
		size => {
			const app = show(gameOf('menu'), {size});
			expect(app.frame()).toMatch(/› 4 Move ←[^]*←→ turn, Enter moves, wasd steer\./);
			app.press(left);
			expect(app.frame()).toContain('4 Move ↓');
		},
	);

	test('why the player on the exit is not out yet', () => {
		const app = show(gameOf('pac-cookie', {seed: 7}), {size: [40, 12]});
		app.press(...'rrrrrrdlllllddddddrrrrrrr');
		expect(messageIn(app)).toBe('18 cookies must go. Then come back.');
		expect(app.frame()).toMatch(/■·/);
	});

	test.each(['menu', 'arcade'])('that a maze with no dots has no cookies to eat, in %s', mode => {
		const game = gameOf(mode, mazeSetup(mode, ['%P G%']));
		expect(messageIn(show(game))).toMatch(/No cookies here/);
		expect(game.rules.transcript.opening(game.state)).not.toMatch(/eat every/i);
	});

	test('that every step loses', () => {
		const trapped = position(
			`
			H H H H H H H
			H P   S * * H
			H   * * * * H
			H S H * H * H
			H * H * H * H
			H * * * * G *
			H H H H H H H`,
			{moves: 1},
		);
		expect(messageIn(show({...trapped, position: 1}))).toMatch(/Every step loses\./);
	});

	test.each(Object.keys(modes))('how to play %s, whole, in any window', mode => {
		for (const size of [
			[40, 12],
			[80, 24],
		]) {
			const app = show(gameOf(mode), {size});
			const before = app.frame();
			app.press('?');
			let text = '';
			while (/Page \d/.test(app.frame())) {
				text += app.frame();
				app.press(enter);
			}

			const words = text.replaceAll(/[\s║]+/g, ' ');
			for (const paragraph of modes[mode].screen.guide) expect(words).toContain(paragraph);
			expect(words).toMatch(/Keys.* z undo.*Symbols.* You/);
			expect(app.frame()).toBe(before);
		}
	});
});

describe('keys', () => {
	test.each([
		['menu', ['2', '4', '4'], 2, 'down'],
		['menu', ['D', 'S', 'a'], 3, 'left'],
		['menu', ['l', 'h'], 0, 'left'],
		['menu', [left], 0, 'down'],
		['menu', [right, right, '4'], 1, 'right'],
		['menu', [tab, right, 'l', 'j', 'k', 'h'], 5, 'left'],
		['menu', ['k', 'k', enter, 'j', 'j', enter], 1, 'down'],
		['menu', ['\u0004'], 0, 'left'],
		['pac-cookie', ['d', 'r', 'u', 'l'], 4, 'left'],
		['pac-cookie', ['s', 'j', 'w'], 0, 'right'],
		['pac-cookie', ['3', '4'], 1, 'down'],
		['pac-cookie', [tab, enter, enter], 2, 'right'],
		['pac-cookie', ['d', enter, 'd', enter, down], 3, 'down'],
	])('in %s, %j makes %i moves and faces %s', (mode, keys, moves, facing) => {
		const app = show(gameOf(mode));
		app.press(...keys);
		expect([figure(app.frame(), 'Moves'), facingIn(app.frame())]).toEqual([`${moves}`, facing]);
	});

	test('an Enter that only closes a typed command does nothing', () => {
		const app = show(gameOf('menu'));
		app.press(...'2\r4\r2\r4\r6\r');
		expect(app.frame()).toMatch(/Moves +2 [^]*Commands +4 [^]*Invalid key/);
		app.press(enter);
		expect(figure(app.frame(), 'Moves')).toBe('3');
	});

	test.each([
		['menu', '6', 'wasd'],
		['menu', 'p', 'wasd'],
		['menu', '\uFFFD', 'wasd'],
		['arcade', '9', 'wasd'],
	])(
		'in %s, %j is answered with the keys that work, and counts as nothing',
		(mode, key, letters) => {
			const app = show(gameOf(mode), {size: [40, 12]});
			app.press(key);
			expect(messageIn(app)).toBe(`Invalid key. Use 1-5, arrows or ${letters}.`);
			expect(app.autosave.session.position).toBe(0);
		},
	);

	test("Pac-Cookie answers such a key in its handout's words", () => {
		const app = show(gameOf('pac-cookie'), {size: [40, 12]});
		app.press('w');
		expect(messageIn(app)).toBe('Invalid move! Use 1-5, arrows or udlr.');
	});

	test.each([
		['pac-cookie', ['d', 'z']],
		['pac-cookie', ['t']],
		['arcade', [left, 'p']],
		['arcade', ['a']],
	])('in %s, Enter after %j closes no command, and opens the Menu', (mode, keys) => {
		const app = show(gameOf(mode));
		app.press(...keys, enter);
		expect(app.frame()).toContain('How to play');
	});

	test('arcade shows the legend, and the commands only while the Menu is open', () => {
		const app = show(gameOf('arcade'));
		expect(app.frame()).toMatch(/^(?![^]*Turn Left)[^]*Legend/);
		app.press(left, escape);
		expect(app.frame()).toMatch(/PAUSED/);
		expect(app.frame()).toContain('2 Turn Left');
	});

	test('in the smallest window, the arcade board has the whole width', () => {
		const lines = show(gameOf('arcade'), {size: [40, 12]})
			.frame()
			.split('\n');
		expect([lines[0], lines[11]]).toEqual([
			expect.stringMatching(/^╔.{38}╗$/),
			expect.stringMatching(/Score 0 +♥ ♥ ♥/),
		]);
	});

	test.each(['menu', 'pac-cookie'])('no three arrows and one Enter close %s', mode => {
		const arrows = [up, down, left, right, ''];
		for (const keys of arrows.flatMap(a => arrows.flatMap(b => [up, down].map(c => [a, b, c])))) {
			const app = show(gameOf(mode));
			app.press(...keys.filter(Boolean), enter, 'z');
			expect(app.frame()).toMatch(/Undone|Nothing to undo/);
		}
	});

	test('Exit in the list asks first, and forgets that at any other key', () => {
		const app = show(gameOf('menu'));
		app.press(down, enter);
		expect(messageIn(app)).toBe('Press Enter again to exit.');
		app.press(up);
		expect(messageIn(app)).toBe('');
		app.press(down, enter);
		expect(messageIn(app)).toBe('Press Enter again to exit.');
	});

	test('a paste plays nothing, and says so', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(pasted('our road trip: drive round'));
		expect([figure(app.frame(), 'Moves'), messageIn(app)]).toEqual([
			'0',
			'Pasted text plays nothing.',
		]);
	});

	test('an invalid key is answered while a hint shows, and at the end', () => {
		const app = show(gameOf('pac-cookie'), {size: [40, 12]});
		app.press('t');
		app.think();
		app.press('x');
		expect(messageIn(app)).toMatch(/^Invalid move/);
		app.press(...'dddddddrrr');
		expect(app.frame()).toMatch(/You lose![^]*The game is over\. Use ↑↓ and Enter\./);
	});

	test('with no colour, b says why it changes nothing', () => {
		const app = show(gameOf('pac-cookie'));
		app.press('b');
		expect([messageIn(app), app.settings.values.choices['pac-cookie'].theme]).toEqual([
			'Blocks need colour.',
			'letters',
		]);
	});

	test('the smallest window says that a game is assisted, and then has its seed in the Menu', () => {
		const app = show(gameOf('menu'), {size: [40, 12]});
		app.press('d', 'z', 's');
		expect(app.frame()).toMatch(/assisted$/);
		app.press(escape);
		expect(app.frame()).toMatch(/Seed 3$/);
	});

	test('steering counts as its turns and Move, and undoes as one step', () => {
		const app = show(gameOf('menu'));
		app.press('d');
		expect(figure(app.frame(), 'Commands')).toBe('3');
		app.press('z');
		expect(app.frame()).toMatch(/Facing +left[^]*Commands +0[^]*Undone\./);
		app.press('z');
		expect(app.frame()).toContain('Nothing to undo.');
		app.press('y');
		expect(figure(app.frame(), 'Commands')).toBe('3');
		app.press('s');
		expect(app.frame()).not.toContain('assisted');
	});

	test('the double frame shows where the focus is', () => {
		const app = show(gameOf('menu'));
		expect(app.frame()).toMatch(/╭─ Menu game[^]*╔═ Commands[^]*› 4 Move/);
		app.press(tab);
		expect(app.frame()).toMatch(/╔═ Menu game[^]*╭─ Commands[^›]*$/);
	});
});

describe('the Menu', () => {
	test('adds to the commands beside the board, and counts only as a numbered command', () => {
		const app = show(gameOf('menu'));
		app.press(escape);
		expect(app.frame()).toMatch(/O +\. [^]*How to play[^]*Start over/);
		app.press(escape, '1', escape);
		expect(figure(app.frame(), 'Commands')).toBe('1');
	});

	test('is opened and closed by Enter alone, and gives the board its focus back', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(enter);
		expect(app.frame()).toMatch(/› 1 Menu[^]*Start screen/);
		app.press(enter, down);
		expect(figure(app.frame(), 'Moves')).toBe('1');
	});

	test('Start over deals the same board, and Start screen leads there', () => {
		const app = show(gameOf('menu'));
		const dealt = app.frame();
		app.press('d', 's', escape, up, up, enter);
		expect(app.frame()).toBe(dealt);
		app.press('d', escape, up, enter);
		expect(app.frame()).toMatch(/Continue[^]*› Menu game/);
	});
});

describe('hints', () => {
	test('t marks and names a step, and the route is kept until it is left', () => {
		const app = show(gameOf('menu', {width: 5, height: 3, seed: 1}));
		app.press('t');
		expect(app.frame()).toContain('Thinking…');
		app.think();
		expect(app.frame()).toMatch(/O→[^]*Hint: right \(Turn Right twice, Move\)\. The shortest/);
		app.press('2');
		expect(app.frame()).toContain('Hint: right (Turn Left, Move).');
		app.press('4');
		expect(app.frame()).not.toContain('Hint:');
	});

	test('Space takes a step only once a hint is showing', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(' ');
		app.think();
		expect(app.frame()).toMatch(/^(?![^]*assisted)[^]*Moves +0 [^]*Press t for a hint\./);
		app.followHint(4);
		expect(app.frame()).toMatch(/Moves +4 [^]*assisted/);
		expect(app.questions.size).toBe(0);
	});

	test('a route that was shown assists the same game after Start over, but an undo does not', () => {
		const app = show(gameOf('pac-cookie'));
		for (const [keys, isAssisted] of [
			['dzr', false],
			['t', true],
		]) {
			app.press(...keys);
			app.think();
			app.press(escape);
			app.choose('Start over');
			expect(app.frame().includes('assisted')).toBe(isAssisted);
		}
	});

	test('a solver that fails says so, and the game stays unaided', () => {
		const app = show(gameOf('menu'));
		app.press('t');
		for (const {onFailure} of app.questions.values()) act(() => onFailure(new Error('No memory.')));
		expect(app.frame()).toMatch(/Par +failed[^]*The solver failed\. No memory\./);
		expect(app.frame()).not.toContain('assisted');
	});

	test('a move takes the question back', () => {
		const app = show(gameOf('pac-cookie'));
		app.press('t', 'd');
		app.think();
		expect(figure(app.frame(), 'Moves')).toBe('1');
		expect(app.frame()).not.toMatch(/Hint:|assisted/);
	});
});

describe('the end screen', () => {
	const fatal = 'dddddddrr'.split('');

	test('says why the game ended, and undo brings the player back', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(...fatal);
		expect(app.frame()).toMatch(/ H [^]*› Another game[^]*You lose! +Spooky ate you\./);
		app.press(down, down, enter);
		expect(app.frame()).toMatch(/Commands[^]*Undone/);
	});

	test('leads to a game whose jumps are not given, so that it can set a best', () => {
		const app = show(gameOf('pac-cookie', {jumps: [{x: 8, y: 1}]}));
		app.press(...fatal, enter);
		app.choose('Another game');
		expect(app.autosave.session.setup).toEqual(gameOf('pac-cookie', {seed: 77}).setup);
	});

	test('stays in view, since none of the commands would work', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(...fatal, escape, '1');
		expect(app.frame()).toMatch(/Result[^]*› Another game[^]*The game is over/);
	});

	test('says that a best was assisted', async () => {
		const app = show(gameOf('menu', {width: 5, height: 3, seed: 1}));
		app.followHint(1);
		await app.sees('New assisted best!');
	});

	test('marks where the player was caught, and drops the figures that mattered only in play', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(...fatal);
		expect(app.frame()).toMatch(/Result[^]*Score +8[^]*\(S\)/);
		expect(app.frame()).not.toMatch(/Facing|Next jump/);
	});

	test.each([[[40, 12]], [[64, 23]], [[80, 24]], [[200, 50]]])(
		'shows a win whole in %j',
		async size => {
			const app = show(gameOf('pac-cookie'), {size});
			app.followHint(60);
			await app.sees(
				/Moves +\d+[^]*Par +\d+[^]*★★★[^]*New best +\d+[^]*Exit[^]*You win![^]*You matched par!/,
			);
			expect(app.frame().split('\n')).toHaveLength(size[1]);
		},
	);

	test('offers another deal, and a review that leads back', () => {
		const app = show(gameOf('pac-cookie'));
		app.press(...fatal, down, down, down, enter);
		expect(app.frame()).toMatch('Looking for better routes');
		app.press(escape);
		expect(app.frame()).toContain('› Review');
		app.press(up, up, up, enter);
		expect([figure(app.frame(), 'Moves'), app.autosave.session.setup.seed]).toEqual(['0', 77]);
	});

	test('takes no digit for a choice, so that a Move too many chooses nothing', () => {
		const app = show(gameOf('menu', {width: 5, height: 3, seed: 1}));
		app.press(...'2244');
		expect(app.frame()).toMatch(/› Another game[^]*The game is over/);
	});

	test('outlasts a repeated Enter, and a cleared board can be wandered on', async () => {
		const app = show(gameOf('menu', {width: 5, height: 3, seed: 1}));
		app.think();
		app.press('2', '2', enter, enter, enter, enter);
		await app.sees(
			/Moves +1 [^]*Par +1 [^]*New best +1 [^]*All cookies eaten!.*New personal best!/,
		);
		app.press(down, down, down, enter, 's');
		expect(app.frame()).toMatch(/Moves +2 [^]*› 4 Move/);
	});

	test('shows the best that a worse game did not beat', async () => {
		const app = show(gameOf('menu', {width: 5, height: 3, seed: 1}));
		app.think();
		app.press('d');
		await app.sees('New personal best!');
		app.press(down, enter, 's', 'd', 'w');
		await app.sees(/Moves +3 [^]*★☆☆[^]*Best +1 [^]*2 moves over par\./);
		expect(app.frame()).not.toContain('New personal best');
	});
});
