import {expect, test} from 'vitest';
import {dailySetup, dayOf} from '../../source/games/daily.js';
import {DailyResults} from '../../source/results/daily.js';

const tried = (day, begun = day, more = {}) => ({
	setup: dailySetup('menu', day),
	begun: `${begun}T23:59:00.000Z`,
	...more,
});

test('only the usual board of a mode is a daily game', () => {
	const setup = dailySetup('pac-cookie', '2030-01-31');
	const others = [{}, {width: 11}, {spooky: 0}, {seed: 20_301_331}, {seed: 7}];
	expect(others.map(change => dayOf({...setup, ...change}))).toEqual([
		'2030-01-31',
		...Array(4).fill(undefined),
	]);
	expect(dayOf({...dailySetup('arcade', '2030-01-31'), rules: 1})).toBeUndefined();
});

test.each([
	[20_280_229, '2028-02-29'],
	[20_301_231, '2030-12-31'],
	[20_300_229, undefined],
	[20_300_431, undefined],
	[20_300_100, undefined],
])('the seed %i is a daily one only if it is a real date', (seed, day) => {
	expect(dayOf({...dailySetup('menu', '2030-01-31'), seed})).toBe(day);
});

test("the first finished try is the day's result, unless it was made before its day", () => {
	const games = [
		tried('2030-01-31', '2030-01-30'),
		tried('2030-01-31'),
		tried('2030-01-31', '2030-01-31', {result: 1}),
	];
	expect(new DailyResults(games).of('menu', '2030-01-31')).toBe(games[1]);
});

test.each([
	[
		'days in a row, over the end of a month',
		[tried('2030-01-31'), tried('2030-02-01'), tried('2030-02-02')],
		3,
	],
	["today's still to play", [tried('2030-01-31'), tried('2030-02-01')], 2],
	['a day missed', [tried('2030-01-31'), tried('2030-02-02')], 1],
	[
		'a missed day played later',
		[tried('2030-01-31'), tried('2030-02-01', '2030-02-02'), tried('2030-02-02')],
		1,
	],
	[
		'a game finished after midnight',
		[tried('2030-02-01', '2030-02-01', {saved: '2030-02-02T00:10:00.000Z'})],
		1,
	],
	['nothing since the day before yesterday', [tried('2030-01-31')], 0],
])('the streak with %s', (_, games, days) => {
	expect(new DailyResults(games).streak('2030-02-02')).toBe(days);
});
