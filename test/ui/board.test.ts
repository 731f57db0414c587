import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {themes} from '../../source/engine/rules.js';
import {modes} from '../../source/games/index.js';
import {isNarrow} from '../../source/terminal/fast/glyphs.js';
import {boardRows} from '../../source/ui/board/rows.js';
import {viewportOf} from '../../source/ui/board/viewport.js';
import {escape, left, right} from '../helpers/keys.js';
import {gameOf, show} from '../helpers/screen.js';

test.each([
	[[10, 10], [54, 20], 0, {scale: 2, width: 10, height: 10, left: 0, top: 0}],
	[[1, 1], [174, 46], 0, {scale: 4, width: 1, height: 1}],
	[[100, 100], [54, 20], 50 * 100 + 50, {scale: 1, width: 27, height: 20, left: 37, top: 40}],
	[[100, 100], [54, 20], 100 * 100 - 1, {left: 73, top: 80}],
])('a %j board in %j', ([width, height], [columns, rows], player, expected) => {
	expect(viewportOf({width, height}, player, {columns, rows})).toMatchObject(expected);
});

test('a frame looks only at the cells in view', () => {
	const {rules, state} = gameOf('menu', {width: 1000, height: 1000});
	const view = rules.view(state);
	const seen = new Set();
	const spied = {...view, groundAt: cell => seen.add(cell) && view.groundAt(cell)};
	const drawRow = boardRows(
		spied,
		[],
		'letters',
		viewportOf(view.board, 0, {columns: 54, rows: 20}),
	);
	for (let row = 0; row < 20; row++) drawRow(row);
	expect(seen.size).toBe(27 * 20 - 1);
});

test("the Ghost's next cell and a losing step are marked", () => {
	const app = show(gameOf('pac-cookie'), {size: [40, 12]});
	app.press(...'dddddddr'.split(''));
	expect(`\n${app.frame()}`).toMatchInlineSnapshot(`
		"
		  H H H H H H H H H H    Score         8
		  H   * * * * *gG   H    Target       20
		  H   * * * * * *   H    Cookies left 34
		  H   * H * * H *   H    Next jump     2
		  H   * H * * H *   H    ■■■······ Par …
		  H   * H * * H *   H      1 Menu
		  H   * H * * H *   H      2 Turn Left
		  H   * H     H *   H      3 Turn Right
		  H   P S×* * * *   *      4 Move →
		  H H H H H H H H H H      5 Exit

		 ←↑↓→ steer  ? help  Enter menu  Seed 3"
	`);
});

test('the frame points to ghosts out of view, and shows where the view is', () => {
	const app = show(gameOf('pac-cookie', {width: 40, height: 12, spooky: 2}), {size: [40, 12]});
	expect(`\n${app.frame()}`).toMatchInlineSnapshot(`
		"
		╔═ 40x12, 2 Spookies ══╗ Score         0
		║H H H H H H H H H H H ║ Target      138
		║H P * * * * * * * * * ║ Cookies     365
		║H * * * * * * * * * * S Next jump    10
		║H * * * * * * * * * * ► ········· Par …
		║H * * * * * * * * * * S   1 Menu
		║H * * * * * * * * * * ►   2 Turn Left
		║H * * * * * * * * * * G   3 Turn Right
		║H * * * * * * * * * * ►   4 Move →
		╚══════════════════════╝   5 Exit
		 Eat 138 cookies, and dodge the ghosts.
		 ←↑↓→ steer  ? help  Enter menu  Seed 3"
	`);
});

test('the frame points to the nearest cookie when it is out of view', () => {
	const maze = {name: 'hall', rows: [`%P${' '.repeat(60)}.%`]};
	const app = show(gameOf('menu', {width: 64, height: 1, maze}));
	expect(app.frame()).toMatch(/ O[│╭╰][^]* ►[│╭╰]/);
});

const windows = [
	[40, 12],
	[63, 22],
	[64, 23],
	[80, 24],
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
			for (const key of [escape, '?', right, right, left, left, left, escape, escape]) {
				app.press(key);
				const lines = app.frame().split('\n');
				expect(lines).toHaveLength(rows);
				expect(lines.filter(line => stringWidth(line) > columns || !isNarrow(line))).toEqual([]);
			}

			expect(app.frame()).toMatch(/Seed +4294967295/);
			expect(app.frame()).toContain('5 Exit');
		}
	}
});
