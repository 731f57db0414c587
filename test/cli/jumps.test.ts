import {readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {commandToDeal} from '../../source/cli/deal-again.js';
import {readRequest} from '../../source/cli/request.js';
import {dayOf} from '../../source/games/daily.js';
import {run, typed} from '../helpers/binary.js';
import {draw, gameOf, handout, handoutWin} from '../helpers/games.js';
import {temporaryFolder} from '../helpers/home.js';
import {homeWith} from '../helpers/store.js';

const handoutJumps = '8,1 8,8 3,7 3,7';
const flags = (jumps, seed = '1') => [
	...'-m cookie --spooky 0 --seed'.split(' '),
	seed,
	'--jumps',
	jumps,
];
const setupOf = (...given) => readRequest(flags(...given)).setup;

test("the handout's jumps play its winning game on any seed, and a record keeps them", async () => {
	const input = typed(handoutWin);
	const {stdout} = await run(`-m cookie --spooky 0 --seed ${handout.seed}`, {input});
	const home = temporaryFolder();
	expect(await run([...flags(handoutJumps), '--record', 'a.json'], {input, home})).toEqual({
		status: 0,
		stdout,
		stderr: '',
	});
	expect(await run('replay a.json', {home})).toMatchObject({stdout});

	const file = path.join(home, 'a.json');
	writeFileSync(file, readFileSync(file, 'utf8').replace('"x":8', '"x":9'));
	expect(await run('replay a.json', {home})).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('a jump is not inside the border'),
	});
});

test('the seed gives the jumps after the list', () => {
	const short = setupOf('8,1', String(handout.seed));
	expect(draw(gameOf(short, handoutWin.slice(0, 35)))).toEqual(
		draw(gameOf(handout, handoutWin.slice(0, 35))),
	);
});

test.each(['8,1 3,7', ' 8, 1;  3 ,7 ', '(8, 1), (3, 7)', '[8,1]\r\n[3,7]\r\n'])(
	'%j is read',
	jumps => {
		expect(setupOf(jumps).jumps).toEqual([
			{x: 8, y: 1},
			{x: 3, y: 7},
		]);
	},
);

test.each([
	...['0,1', '1,0', '9,8', '8,9', '1,50'].map(cell => [
		`2,2 ${cell}`,
		`--jumps has ${cell}, which is not inside the border. Use x from 1 to 8, and y from 1 to 8.`,
	]),
	...['8', '8,1 3', '8 1', '-8,1', '8.5,1', 'a,b', ' '].map(jumps => [
		jumps,
		`--jumps can't be "${jumps}". Use cells as x,y`,
	]),
	['', '--jumps needs a value.'],
])('%j is refused', (jumps, message) => {
	expect(() => setupOf(jumps)).toThrow(message);
});

test('only Pac-Cookie takes them', () => {
	expect(() => readRequest(['-m', 'puzzle', '--jumps', '1,1'])).toThrow(
		'It needs --mode pac-cookie.',
	);
});

test('such a game sets no best, is no daily game, and can be dealt again', async () => {
	const setup = setupOf(handoutJumps);
	const {home} = homeWith([gameOf(setup, handoutWin), {par: 37}]);
	expect((await run('scores --json', {home})).stdout).toBe('[]\n');

	const daily = {...setup, spooky: 1, seed: 20_300_131};
	expect([dayOf({...daily, jumps: undefined}), dayOf(daily)]).toEqual(['2030-01-31', undefined]);
	expect(commandToDeal(setup)).toMatch(new RegExp(`--jumps ['"]${handoutJumps}['"]`));
});
