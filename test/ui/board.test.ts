import '../helpers/colour.js';
import stringWidth from 'string-width';
import {describe, expect, test} from 'vitest';
import {directions} from '../../source/engine/geometry.js';
import {themes} from '../../source/engine/rules.js';
import {fruitNames} from '../../source/games/arcade/fruit.js';
import {modes} from '../../source/games/index.js';
import {isNarrow} from '../../source/terminal/glyphs.js';
import {fruitSprite} from '../../source/ui/board/fruit-sprites.js';
import {gridPicture} from '../../source/ui/board/grid-picture.js';
import {lettersPicture} from '../../source/ui/board/letters-picture.js';
import {mazePicture} from '../../source/ui/board/maze-picture.js';
import {ghost, pacMan} from '../../source/ui/board/sprites.js';
import {viewportOf} from '../../source/ui/board/viewport.js';
import {escape, left, right} from '../helpers/keys.js';
import {gameOf, show} from '../helpers/screen.js';

test.each([
	[[60, 22], 2],
	[[96, 28], 3],
	[[116, 38], 4],
	[[176, 48], 5],
])('the usual maze is whole in a pane of %j, at a pitch of %i', ([columns, rows], pitch) => {
	const size = {width: 27, height: 19};
	expect(viewportOf(size, 0, {columns, rows}, mazePicture(1))).toMatchObject({
		...size,
		pitch: {x: pitch},
	});
});

test('a view that scrolls moves in steps, and always holds the player', () => {
	const [board, room] = [
		{width: 200, height: 5},
		{columns: 55, rows: 20},
	];
	const {rules, state} = gameOf('menu');
	const letters = lettersPicture(rules.view(state));
	const lefts = [];
	let viewport;
	const walk = Array.from({length: 200}, (_, x) => x);
	for (const x of [...walk, ...walk.toReversed()]) {
		viewport = viewportOf(board, x, room, letters, viewport);
		// He can see what lies ahead, as far as the board goes.
		expect(x - viewport.left).toBeGreaterThanOrEqual(Math.min(x, 4));
		expect(viewport.left + viewport.width - x).toBeGreaterThan(Math.min(199 - x, 4));
		if (viewport.left !== lefts.at(-1)) lefts.push(viewport.left);
	}

	expect(lefts.length).toBeLessThan(50);
	expect([Math.max(...lefts), lefts.at(-1)]).toEqual([173, 0]);
});

test.each([lettersPicture, view => gridPicture(view, 1), () => mazePicture(2)])(
	'a frame looks only at the cells in view: %#',
	pictureOf => {
		const {rules, state} = gameOf('menu', {width: 1000, height: 1000});
		const view = rules.view(state);
		const picture = pictureOf(view);
		const seen = new Set();
		const spied = {...view, groundAt: cell => seen.add(cell) && view.groundAt(cell)};
		picture.draw(
			{view: spied, marks: []},
			viewportOf(view.board, 0, {columns: 54, rows: 20}, picture),
		);
		expect(seen.size).toSatisfy(count => count > 0 && count < 700);
	},
);

describe.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 20])('sprites of size %i', size => {
	const shapeOf = ({art, colours}) =>
		art.map(row => row.replaceAll(/./g, each => (colours[each] ? '#' : '.')));

	test('are square, and the player, a dangerous ghost and an edible one differ in shape', () => {
		const shapes = [
			pacMan(size, 'left', 39),
			...['hunting', 'edible', 'eaten'].map(mood =>
				ghost(size, 1, {tint: 'red', mood, facing: 'left'}),
			),
		].map(shapeOf);
		expect(shapes.map(shape => shape.join('').length)).toEqual(Array(4).fill(size * size));
		expect(new Set(shapes.map(String)).size).toBe(4);
	});

	test('show which way they go', () => {
		for (const make of [
			way => pacMan(size, way, 39),
			way => ghost(size, 1, {tint: 'red', mood: 'hunting', facing: way}),
		]) {
			expect(new Set(directions.map(way => String(make(way).art))).size).toBe(4);
		}
	});
});

test.each([3, 5, 7])('every fruit has its own look at size %i', size => {
	expect(new Set(fruitNames.map(name => JSON.stringify(fruitSprite(size, name)))).size).toBe(
		fruitNames.length,
	);
});

test("the Ghost's next cell, a losing step and the exit are marked, and hide nothing", () => {
	const app = show(gameOf('pac-cookie'), {size: [40, 12]});
	app.press(...'dddddddr'.split(''));
	expect(app.frame()).toMatch(/H   \* \* \* \* \*gG   H[^]*H   PzS×\* \* \* \*   \*»/);
});

test('the ghost that catches the player is shown in his place', () => {
	const app = show(gameOf('pac-cookie'), {size: [40, 12]});
	app.press(...'dddddddrr'.split(''));
	expect(app.frame()).toContain('(S)');
});

test('the frame points to ghosts and the nearest cookie when they are out of view', () => {
	const ghosts = show(gameOf('pac-cookie', {width: 40, height: 12, spooky: 2}), {size: [40, 12]});
	expect(
		ghosts
			.frame()
			.split('\n')
			.slice(3, 9)
			.map(line => line[23])
			.join(''),
	).toBe('S→S→G→');
	const maze = {name: 'hall', rows: [`%P${' '.repeat(60)}.%`]};
	expect(show(gameOf('menu', {width: 64, height: 1, maze})).frame()).toMatch(
		/ O[│╭╰╔╚║][^]* →[│╭╰╔╚║]/,
	);
});

test('the title gives way whole to a pointer', () => {
	const rows = ['%.%', ...Array(40).fill('% %'), '%P%'];
	const app = show(gameOf('menu', {width: 3, height: 42, maze: {name: 'a-long-name.lay', rows}}), {
		size: [40, 12],
	});
	expect(app.frame()).toMatch(/^╭─+O↑─+╮/);
});

test('READY! is written on the outer wall, where it hides no ghost and no way out', () => {
	const app = show(gameOf('arcade'), {theme: 'letters'});
	expect(app.frame()).toMatch(/(H ){8}H? +READY! +(H ){8}/);
	expect(new Set(app.frame().match(/ [CAFS](?= )/g)).size).toBe(4);
});

test('b switches the theme, which lasts through Start over', () => {
	const app = show(gameOf('pac-cookie'));
	const panels = () => app.frame().split('\n').slice(0, -2).join('\n');
	const letters = panels();
	app.press('b');
	const blocks = panels();
	expect(blocks).not.toBe(letters);
	expect(app.settings.values.choices['pac-cookie'].theme).toBe('blocks');
	app.press('d', escape);
	app.choose('Start over');
	expect(panels()).toBe(blocks);
	app.press('b');
	expect(panels()).toBe(letters);
});

test('b says why it changes nothing in a small window, in a game and in a replay', () => {
	for (const first of [gameOf('menu'), {name: 'replay', session: gameOf('menu')}]) {
		const app = show(first, {size: [40, 12]});
		app.press('b');
		expect(app.frame()).toContain('Blocks need a larger window.');
	}
});

const windows = [
	[40, 12],
	[63, 22],
	[64, 23],
	[80, 24],
	[120, 30],
	[100, 50],
];
const games = Object.entries(modes).flatMap(([mode, {boards}]) =>
	[boards.least, boards.usual, {width: 120, height: 90}].map(size => [mode, size]),
);

test.each(games)('%s at %j fills every window exactly, in narrow glyphs', (mode, size) => {
	for (const theme of themes) {
		const app = show(gameOf(mode, {...size, seed: 4_294_967_295}), {theme});
		for (const [columns, rows] of windows) {
			app.resize([columns, rows]);
			// How to play doesn't depend on the size of the board.
			const help = size === modes[mode].boards.usual ? ['?', left, right, escape] : [];
			for (const key of [escape, ...help, escape]) {
				app.press(key);
				const lines = app.frame().split('\n');
				expect(lines).toHaveLength(rows);
				expect(lines.filter(line => stringWidth(line) > columns || !isNarrow(line))).toEqual([]);
			}
		}
	}
});

test('Another game keeps the theme', () => {
	const app = show(gameOf('menu', {width: 5, height: 3, seed: 1}));
	app.press('b', ...'2244', '\r');
	app.choose('Another game');
	expect(app.autosave.session.setup.seed).toBe(77);
	expect(app.frame()).toContain('Eat every cookie.');
});
