// The shape of `--json` is a released format. A test here may gain a field, and nothing else.
import path from 'node:path';
import {createInterface} from 'node:readline';
import {expect, test} from 'vitest';
import {levels} from '../../source/games/puzzle/index.js';
import {launch, run, typed} from '../helpers/binary.js';
import {gameOf, handoutLoss, handoutWin, smallMenu, smallWin} from '../helpers/games.js';
import {temporaryFolder, wordsOf} from '../helpers/home.js';
import {homeWith} from '../helpers/store.js';

const handoutFlags = '--mode pac-cookie --spooky 0 --seed 10567861';
const quiet = {events: [], hint: null, note: null, error: null, outcome: null};

async function objectsOf(flags, commands = '', options = {}) {
	const {status, stdout} = await run([...wordsOf(flags), '--json'], {
		input: typed(commands),
		...options,
	});
	expect(status).toBe(0);
	return stdout.match(/.*\n/g).map(line => JSON.parse(line));
}

test('the menu game', async () => {
	const objects = await objectsOf('--size 5 --seed 1', ['2', '', '4', '5', '4']);
	expect(objects).toHaveLength(4);
	expect(objects[2]).toEqual({
		...quiet,
		board: [' ....', ' ....', '.....', '....O', '.....'],
		player: {x: 0, y: 1, facing: 'down'},
		ghosts: [],
		exit: null,
		fruit: null,
		danger: [],
		figures: {moves: 1, commands: 2, cookiesEaten: 1, cookiesLeft: 1},
		events: [{type: 'cookie'}],
	});
});

test('Pac-Cookie, where a ghost says what each step would make it do', async () => {
	const [, afterStep] = await objectsOf('--mode pac-cookie --size 7 --seed 1', 'd');
	const hunting = {state: 'hunting', landing: null};
	expect(afterStep).toEqual({
		...quiet,
		board: ['HHHHHHH', 'H ****H', 'H ****H', 'H*H*H*H', 'H*H*H H', 'H**** *', 'HHHHHHH'],
		player: {x: 1, y: 2, facing: 'down'},
		ghosts: [
			{...hunting, name: 'Ghost', x: 5, y: 4, facing: 'up', next: {x: 5, y: 3}, nextByStep: null},
			{
				...hunting,
				name: 'Spooky',
				x: 4,
				y: 4,
				facing: 'left',
				next: null,
				nextByStep: {up: {x: 4, y: 3}, right: {x: 4, y: 3}, down: {x: 3, y: 4}},
			},
		],
		exit: {x: 6, y: 5},
		fruit: null,
		danger: [],
		figures: {moves: 1, score: 1, target: 8, cookiesLeft: 18, nextJump: 9},
	});
});

test('a puzzle, whose Ghost has a landing cell', async () => {
	const {number, puzzle} = levels.find(level => level.puzzle.landing);
	const [first] = await objectsOf(`--level ${number}`);
	expect(first.board).toEqual(puzzle.rows.map(row => row.replaceAll(/[PGS]/g, ' ')));
	expect(first.ghosts[0]).toMatchObject({name: 'Ghost', landing: puzzle.landing});
	expect(first.figures).toMatchObject({target: puzzle.target, nextJump: 10});

	const won = (await objectsOf('--level 1', 'rrdrr')).at(-1);
	expect(won).toMatchObject({
		ghosts: [],
		figures: {moves: 5, nextJump: null},
		outcome: {won: true},
	});
});

test('arcade, in a recorded game that has every kind of event', async () => {
	const objects = await objectsOf([
		'replay',
		path.resolve('test/fixtures/records/arcade-edition-2.json'),
	]);
	const all = pick => [...new Set(objects.flatMap(pick))].sort();
	expect(objects[0].figures).toEqual({
		score: 0,
		lives: 3,
		level: 1,
		power: 0,
		cookiesLeft: objects[0].board.join('').match(/[.O]/g).length,
	});
	expect(all(({board}) => [...board.join('')])).toEqual([...' -.HO']);
	expect(all(({ghosts}) => ghosts.map(({state}) => state))).toEqual(['eaten', 'edible', 'hunting']);
	expect(all(({fruit}) => Object.keys(fruit ?? {}))).toEqual(['name', 'x', 'y']);
	expect(
		all(({events}) =>
			events.map(({type, ...rest}) => [type, ...Object.keys(rest).sort()].join(' ')),
		),
	).toEqual([
		'ateFruit name points',
		'ateGhost points',
		'caught by',
		'cleared',
		'extraLife',
		'fruit name points',
		'power',
		'ready',
	]);
});

test("the Ghost's next cell is always where it goes, jumps included, up to a win", async () => {
	const objects = await objectsOf(handoutFlags, `${handoutWin}u`);
	expect(objects).toHaveLength(handoutWin.length + 1);
	for (const [index, {ghosts, figures}] of objects.slice(1).entries()) {
		const before = objects[index];
		if (figures.moves > before.figures.moves)
			expect(before.ghosts[0].next).toEqual({x: ghosts[0].x, y: ghosts[0].y});
	}

	const types = objects.flatMap(({events}) => events.map(({type}) => type));
	expect(new Set(types)).toEqual(new Set(['ouch', 'jump', 'target']));
	expect(objects.at(-1).outcome).toEqual({won: true, reason: expect.any(String)});
});

test('an invalid command, a hint and an undo are each answered', async () => {
	const [first, invalid, hint, , undone] = await objectsOf(handoutFlags, [
		'x',
		'hint',
		'd',
		'undo',
	]);
	expect(invalid).toEqual({...first, error: expect.any(String)});
	expect(hint).toEqual({
		...first,
		hint: expect.stringMatching(/^(right|down)$/),
		note: expect.any(String),
	});
	expect(undone).toEqual({...first, note: 'Undone.'});
});

test('after a loss, undo goes on, and anything else is the last command', async () => {
	const objects = await objectsOf(handoutFlags, [...handoutLoss, 'undo', 'r', 'l', 'l']);
	const [lost, undone, , refused, ...rest] = objects.slice(handoutLoss.length);
	expect(lost.outcome).toEqual({won: false, reason: 'The Ghost ate you.'});
	expect(undone).toMatchObject({outcome: null, danger: [{x: lost.player.x, y: lost.player.y}]});
	expect(refused).toEqual({...lost, error: expect.any(String)});
	expect(rest).toEqual([]);
});

test('each object comes before the next command is sent', async () => {
	const {child} = launch('--json --seed 1');
	const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
	for (const commands of [0, 1, 2]) {
		expect(JSON.parse((await lines.next()).value).figures).toMatchObject({commands});
		child.stdin.write('2\n');
	}
});

test('a replay prints the objects of the game that was recorded', async () => {
	const home = temporaryFolder();
	const played = await objectsOf(`${handoutFlags} --record game.json`, handoutWin, {home});
	expect(await objectsOf('replay game.json', '', {home})).toEqual(played);
});

test('scores are one array', async () => {
	expect(await objectsOf('scores')).toEqual([[]]);
	const {home} = homeWith([gameOf(smallMenu, smallWin), {par: 7}]);
	expect(await objectsOf('scores', '', {home})).toEqual([
		[
			{
				mode: 'menu',
				seed: 1,
				width: 5,
				height: 5,
				board: '5x5',
				options: {},
				result: 7,
				unit: 'moves',
				assisted: false,
				par: 7,
				stars: 3,
			},
		],
	]);
});
