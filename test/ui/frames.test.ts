// Whole frames, with their colours. After a change that is meant, look at the screen itself, and
// then renew them with `npx vitest run test/ui/frames -u`.
import '../helpers/colour.js';
import {readFileSync} from 'node:fs';
import {describe, expect, test, vi} from 'vitest';
import {themes} from '../../source/engine/rules.js';
import {forward} from '../../source/engine/session.js';
import {newGame, newReplay} from '../../source/games/setup.js';
import {playOn} from '../helpers/games.js';
import {down, enter, escape, left, right} from '../helpers/keys.js';
import {pictureOf} from '../helpers/picture.js';
import {gameOf, show} from '../helpers/screen.js';

// Games shows the local time.
vi.stubEnv('TZ', 'UTC');
vi.setSystemTime('2030-01-31T12:00:00Z');

const [small, usual, large] = [
	[40, 12],
	[80, 24],
	[120, 30],
];

async function matches(name, app, size = usual) {
	const picture = await pictureOf(app.styledFrame(), size);
	await expect(picture).toMatchFileSnapshot(`frames/${name}-${size.join('x')}.txt`);
}

const stored = JSON.parse(readFileSync('test/fixtures/records/arcade-levels.json', 'utf8'));

/** The first moment of a long arcade game that `isWanted`. */
function arcadeAt(isWanted) {
	let session = {...newGame(stored.setup), undone: stored.commands};
	const moods = () => session.rules.view(session.state).ghosts.map(({mood}) => mood);
	while (session.undone !== '' && !isWanted(session.state, moods())) session = forward(session);
	return {...session, undone: ''};
}

const smallBoard = {width: 5, height: 5, seed: 1};

describe.each(themes)('%s', theme => {
	const games = {
		menu: () => playOn(gameOf('menu'), 'ddrrr'),
		'pac-cookie': () => playOn(gameOf('pac-cookie'), 'dddddddr'),
		arcade: () => arcadeAt(({tick}) => tick === 120),
	};

	describe.each(Object.keys(games))('%s', mode => {
		test.each([[small], [usual], [large]])('in play in %j', async size => {
			const app = show(games[mode](), {theme, size});
			app.press('t');
			app.think();
			await matches(`${mode}-${theme}`, app, size);
		});
	});

	test.each(['edible', 'flashing', 'eaten'])('%s ghosts', async mood => {
		const session = arcadeAt((_, moods) => moods.includes(mood));
		await matches(`ghosts-${mood}-${theme}`, show(session, {theme}));
	});

	test('fruit, on a later level', async () => {
		const game = gameOf('arcade');
		await matches(
			`fruit-${theme}`,
			show({...game, state: {...game.state, level: 2, fruit: 9}}, {theme, size: large}),
			large,
		);
	});

	test('a board that scrolls', async () => {
		const session = playOn(gameOf('pac-cookie', {width: 60, height: 40}), 'rd'.repeat(15));
		await matches(`scrolling-${theme}`, show(session, {theme}));
	});

	test.each([
		['cleared', () => gameOf('menu', smallBoard), 'sssdddd', 'best'],
		['escaped', () => gameOf('pac-cookie'), ' '.repeat(60), 'best'],
		['eaten', () => gameOf('pac-cookie'), 'dddddddrr', 'ate you'],
		[
			'starved',
			() => gameOf('pac-cookie', {width: 7, height: 7, spooky: 0, seed: 3}),
			'dddd' + 'ud'.repeat(45),
			"can't make",
		],
		['game-over', () => arcadeAt(({tick}) => tick === stored.commands.length - 1), '4p', 'best'],
	])('the ending: %s', async (name, game, keys, awaited) => {
		const app = show(game(), {theme});
		app.press(...keys);
		app.think();
		await app.sees(awaited);
		await matches(`ending-${name}-${theme}`, app);
	});
});

describe.each([[small], [usual], [large]])('in %j', size => {
	test('the start screen', async () => {
		await matches('start', show({name: 'start'}, {size}), size);
	});

	test('Daily', async () => {
		const app = show({name: 'daily'}, {size});
		await app.sees('Streak');
		await matches('daily', app, size);
	});

	test('a review', async () => {
		const session = {...newReplay(gameOf('menu', smallBoard).setup, 'dddurrrdr'), par: 7};
		const app = show({name: 'review', session}, {size});
		app.think();
		app.press(enter);
		await matches('review', app, size);
	});

	test('Set up', async () => {
		const app = show({name: 'setup'}, {size});
		app.press(right, down);
		await matches('setup', app, size);
	});

	test('the Menu', async () => {
		const app = show(gameOf('pac-cookie'), {size});
		app.press(escape);
		await matches('menu-open', app, size);
		app.choose('How to play');
		await matches('how-to-play', app, size);
		app.press(left);
		await matches('symbols', app, size);
	});

	test('a replay', async () => {
		const app = show({name: 'replay', session: newReplay(gameOf('menu').setup, 'ddrrr')}, {size});
		app.press(right, right);
		await matches('replay', app, size);
	});

	test('a win, and then Games', async () => {
		const app = show(gameOf('menu', smallBoard), {size});
		app.think();
		app.press(...'sssdddd');
		await app.sees('New best');
		await matches('win', app, size);
		app.choose('Start screen');
		app.choose('Games');
		await app.sees('1 of 1');
		await matches('games', app, size);
		app.press(enter);
		await matches('game-actions', app, size);
	});
});
