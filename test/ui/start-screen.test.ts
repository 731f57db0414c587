import {writeFileSync} from 'node:fs';
import path from 'node:path';
import stringWidth from 'string-width';
import {expect, test, vi} from 'vitest';
import {play} from '../../source/engine/session.js';
import {GameStore} from '../../source/storage/game-store.js';
import {temporaryFolder} from '../helpers/home.js';
import {down, enter, escape, left, right, up} from '../helpers/keys.js';
import {figure, gameOf, show} from '../helpers/screen.js';

const start = {name: 'start'};

async function folderWith(...sessions) {
	const store = new GameStore(temporaryFolder(), expect.fail);
	for (const session of sessions) await store.save(session);
	return store.folder;
}

test('arrows choose the mode and its size', () => {
	const app = show(start);
	expect(app.frame()).not.toContain('Continue');
	app.press(down, left, left, left);
	expect(app.frame()).toMatch(/Menu game +20x10\s[^]*› Pac-Cookie +‹ 7x7 ›/);
	app.press(right, right, enter);
	expect(app.frame()).toContain('Pac-Cookie · 13x10');
});

test('Continue brings back the latest stored game', async () => {
	const folder = await folderWith(play(gameOf('menu'), 'r'), play(gameOf('pac-cookie'), 'd'));
	const app = show(start, {folder});
	expect(app.frame()).toMatch(/› Continue[^]*Back to Pac-Cookie, 10x10\./);
	app.press(enter);
	expect(figure(app.frame(), 'Score')).toBe('1');
});

test('Continue brings back the game just left, before it is even stored', () => {
	const app = show(gameOf('menu'));
	app.press('d', 'd', '?', up, enter, enter);
	expect(figure(app.frame(), 'Moves')).toBe('2');
});

test.each([1, 2, 3, 4])('the line below %i bests covers none of them at 40x12', async count => {
	const won = play(gameOf('menu', {width: 5, height: 3, seed: 1}), 'r');
	const wider = Array.from({length: count}, (_, index) => ({
		...won,
		setup: {...won.setup, width: 5 + index},
	}));
	const app = show({name: 'scores'}, {size: [40, 12], folder: await folderWith(...wider)});
	await app.sees(`1 of ${count}`);
	expect(app.frame().match(/Menu game \dx3 +1 move *$/gm)).toHaveLength(count);
	expect(app.frame()).toMatch(new RegExp(`^ +1 of ${count} +Seed 1$`, 'm'));
});

test('a damaged game is named, and hides no other', async () => {
	const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
	const folder = await folderWith(play(gameOf('menu'), 'r'));
	writeFileSync(path.join(folder, 'unfinished', '2999-01-01.json'), '{');
	const app = show(start, {folder});
	expect(app.frame()).toMatch(/Continue[^]*Can't read .*invalid JSON/);
	expect(printed).toHaveBeenCalledOnce();
});

test.each([[[40, 12]], [[58, 20]], [[64, 23]], [[116, 30]], [[200, 50]]])(
	'the start screen fits %j, with every choice',
	async size => {
		const app = show(start, {size, folder: await folderWith(play(gameOf('menu'), 'r'))});
		app.press(down, down, down);
		expect(app.frame()).toMatch(/Continue[^]*Exit[^]*Clear the maze[^]*ghosts on you\.[^]*q exit$/);
		expect(app.frame().split('\n')).toHaveLength(size[1]);
	},
);

test('bests line up whatever their mazes are called', async () => {
	const wins = ['迷路'.repeat(20), 'hall'].map((name, index) => {
		const maze = {name, rows: [`%P.${'%'.repeat(index + 1)}`]};
		return play(gameOf('menu', {width: 4 + index, height: 1, maze}), 'r');
	});
	const app = show(start, {folder: await folderWith(...wins)});
	app.press(up, up, enter);
	await app.sees(/迷路.*…[^]*1 of 2/);
	const [first, second] = app.frame().match(/^.*1 move/gm);
	expect(stringWidth(first)).toBe(stringWidth(second));
});

test.each([[[80, 24]], [[40, 12]]])('bests show their seeds and deal again, in %j', async size => {
	const won = play(gameOf('menu', {width: 5, height: 3, seed: 1}), 'r');
	const app = show(start, {size, folder: await folderWith(won, {...won, assisted: true})});
	app.press(up, up, enter);
	await app.sees(/› Menu game 5x3 +1 move\s[^]*1 move\*/);
	expect(app.frame()).toMatch(/seed 1\b/i);
	app.press(escape, up, up, enter);
	await app.sees('Menu game 5x3');
	app.press(enter);
	expect([figure(app.frame(), 'Cookies'), figure(app.frame(), 'Seed')]).toEqual(['0/1', '1']);
});
