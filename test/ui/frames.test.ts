// Whole frames, with their colours. After a change that is meant, look at the screen itself, and
// then renew them with `npx vitest run test/ui/frames -u`.
import '../helpers/colour.js';
import {describe, expect, test, vi} from 'vitest';
import {themes} from '../../source/engine/rules.js';
import {forward} from '../../source/engine/session.js';
import {levelSetup} from '../../source/games/puzzle/index.js';
import {newGame, newReplay} from '../../source/games/setup.js';
import {replayOf} from '../../source/storage/load-game.js';
import {readRecord} from '../../source/storage/record.js';
import {playOn, smallMenu} from '../helpers/games.js';
import {down, enter, escape, left, right} from '../helpers/keys.js';
import {colourNames, pictureOf} from '../helpers/picture.js';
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

test('the shades of the colours', async () => {
	const lines = [...colourNames].map(([shade, name]) => `${name} ${shade}\n`);
	await expect(lines.join('')).toMatchFileSnapshot('frames/colours.txt');
});

const arcade = readRecord('test/fixtures/records/arcade-edition-2.json');

/** The first moment of a long arcade game, by today's rules, that `isWanted`. */
function arcadeAt(isWanted) {
	let session = replayOf(arcade);
	while (!isWanted(session.rules.view(session.state))) {
		expect(session.undone).not.toBe('');
		session = forward(session);
	}

	return {...session, undone: ''};
}

const hasMood = mood => view => view.ghosts.some(ghost => ghost.mood === mood);
const games = {
	menu: () => playOn(gameOf('menu'), 'ddrrr'),
	'pac-cookie': () => playOn(gameOf('pac-cookie'), 'dddddddr'),
	puzzle: () => newGame(readRecord('test/fixtures/records/puzzle.json').setup),
	arcade: () => arcadeAt(({tick}) => tick === 120),
};

describe.each(Object.entries(games))('%s in play', (mode, game) => {
	const own = game().rules.screen.theme;
	test.each([[small, own], [large, own], ...themes.map(theme => [usual, theme])])(
		'in %j, in %s',
		async (size, theme) => {
			const app = show(game(), {theme, size});
			if (mode !== 'arcade') app.followHint(0);
			await matches(`${mode}-${theme}`, app, size);
		},
	);
});

test.each(['puzzle', 'arcade'])('%s in octants', async mode => {
	await matches(`${mode}-octants`, show(games[mode](), {pixels: 'fine'}));
});

describe.each(themes)('in %s', theme => {
	test.each([
		['edible', hasMood('edible')],
		['flashing', hasMood('flashing')],
		['eaten', hasMood('eaten')],
		['fruit', view => view.fruit && view.level === 2],
	])('arcade: %s', async (name, isWanted) => {
		await matches(`arcade-${name}-${theme}`, show(arcadeAt(isWanted), {theme}));
	});

	test('a board that scrolls', async () => {
		const session = playOn(gameOf('pac-cookie', {width: 60, height: 40}), 'rd'.repeat(15));
		await matches(`scrolling-${theme}`, show(session, {theme}));
	});

	test.each([
		['cleared', () => gameOf('menu', smallMenu), 'sssdddd', 'best'],
		['eaten', () => gameOf('pac-cookie'), 'dddddddrr', 'ate you'],
	])('the ending: %s', async (name, game, keys, awaited) => {
		const app = show(game(), {theme});
		app.think();
		app.press(...keys);
		await app.sees(awaited);
		await matches(`ending-${name}-${theme}`, app);
	});
});

test('the end of arcade', async () => {
	const app = show(arcadeAt(({tick}) => tick === arcade.commands.length));
	await matches('ending-arcade', app);
});

describe.each([[small], [usual]])('in %j', size => {
	test.each(['start', 'daily'])('%s', async name => {
		const app = show({name}, {size});
		await app.sees(name === 'start' ? '0 of 60' : 'not played');
		await matches(name, app, size);
	});

	test('the map of puzzles', async () => {
		const app = show(newGame(levelSetup(1)), {size});
		app.followHint(40);
		app.choose('All levels');
		app.press(right);
		await matches('puzzles', app, size);
	});

	test('a review', async () => {
		const session = {...newReplay(smallMenu, 'dddurrrdr'), par: 7};
		const app = show({name: 'replay', purpose: 'review', session}, {size});
		app.think();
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

	test('a win, and then Games', async () => {
		const app = show(gameOf('menu', smallMenu), {size});
		app.think();
		app.press(...'sssdddd');
		await app.sees('New best');
		await matches('win', app, size);
		app.choose('Start screen');
		app.choose('Games');
		await app.sees('1 of 1');
		await matches('games', app, size);
		app.press(enter);
		await matches('game-details', app, size);
	});
});
