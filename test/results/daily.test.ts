import {afterEach, describe, expect, test, vi} from 'vitest';
import {readSeed} from '../../source/cli/values.js';
import {dailySetup, dayOf} from '../../source/games/daily.js';
import {DailyResults} from '../../source/results/daily.js';
import {
	addDays,
	addMonths,
	localTime,
	minutesToMidnight,
	weeksOf,
} from '../../source/results/dates.js';

afterEach(() => void vi.unstubAllEnvs());

const tried = (day, begun = day, more = {}) => ({
	setup: dailySetup('menu', day),
	begun: `${begun}T23:59:00.000-08:00`,
	isFinished: true,
	order: 0,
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

test("the first finished try is the day's result, even one that was begun early", () => {
	const games = [tried('2030-01-31', '2030-01-30'), tried('2030-01-31')];
	expect(new DailyResults(games).of('menu', '2030-01-31').result).toBe(games[0]);
});

const unfinished = {isFinished: false};

test.each([
	[
		'days in a row, over the end of a month',
		[tried('2030-01-31'), tried('2030-02-01'), tried('2030-02-02')],
		3,
		3,
	],
	["today's still to play", [tried('2030-01-31'), tried('2030-02-01')], 2, 2],
	['a day missed', [tried('2030-01-30'), tried('2030-01-31'), tried('2030-02-02')], 1, 2],
	[
		'a missed day played later',
		[tried('2030-01-31'), tried('2030-02-01', '2030-02-02'), tried('2030-02-02')],
		1,
		1,
	],
	[
		'a game finished days after it was begun',
		[tried('2030-02-01', '2030-02-01', {saved: '2030-02-09T00:10:00.000Z'})],
		1,
		1,
	],
	['a game that was only begun', [tried('2030-02-02', '2030-02-02', unfinished)], 0, 0],
	[
		'a try given up in time, and another finished later',
		[tried('2030-02-01', '2030-02-02'), tried('2030-02-01', '2030-02-01', unfinished)],
		1,
		1,
	],
	['a game begun early', [tried('2030-02-02', '2030-01-20')], 1, 1],
	["tomorrow's game, played further east", [tried('2030-02-03')], 1, 1],
	['a game of next year', [tried('2031-02-02', '2030-02-02')], 0, 1],
	['a game whose beginning is unknown', [tried('2030-02-01', '', {begun: undefined})], 1, 1],
	[
		"the handout's board",
		[tried('2030-02-01', '2030-02-01', {setup: dailySetup('pac-cookie', '2030-02-01')})],
		1,
		1,
	],
	['nothing since the day before yesterday', [tried('2030-01-31')], 0, 1],
])('the streak with %s', (_, games, days, longest) => {
	const results = new DailyResults(games);
	expect([results.streak('2030-02-02'), results.longestStreak]).toEqual([days, longest]);
});

test('Monday morning and Tuesday evening in Los Angeles make a streak', () => {
	vi.stubEnv('TZ', 'America/Los_Angeles');
	const games = ['2030-02-04T17:00Z', '2030-02-06T04:00Z'].map(time => ({
		setup: {...dailySetup('menu', '2030-01-01'), seed: readSeed('daily', new Date(time))},
		begun: localTime(new Date(time)),
		isFinished: true,
	}));
	expect(games[1].begun).toBe('2030-02-05T20:00:00.000-08:00');
	expect(new DailyResults(games).streak('2030-02-05')).toBe(2);
});

describe.each(['America/Los_Angeles', 'UTC', 'Asia/Tokyo', 'Pacific/Kiritimati'])(
	'in %s, a streak by the day in UTC',
	zone => {
		const days = ['2030-01-30', '2030-01-31', '2030-02-01'];
		const playedAt = hour => days.map(day => tried(day, day, {begun: `${day}T${hour}:00:00.000Z`}));
		const localDay = time => localTime(new Date(time)).slice(0, 10);

		test.each(['01', '12', '23'])('that was played at %s:00 keeps its length, and grows', hour => {
			vi.stubEnv('TZ', zone);
			const games = playedAt(hour);
			const times = [`2030-02-01T${hour}:30Z`, '2030-02-02T00:00Z', '2030-02-02T23:59Z'];
			const streaks = times.map(time => new DailyResults(games).streak(localDay(time)));
			expect(streaks).toEqual([3, 3, 3]);

			// The next new game that Daily offers at the usual hour.
			const next = [localDay(`2030-02-02T${hour}:00Z`), '2030-02-02'].sort().at(-1);
			const after = new DailyResults([...games, tried(next)]);
			expect([after.streak(next), after.streak(addDays(next, 2))]).toEqual([4, 0]);
		});
	},
);

test('a local time is the same moment, in a zone of part hours too', () => {
	vi.stubEnv('TZ', 'Asia/Kathmandu');
	expect(localTime(new Date('2030-01-31T20:00Z'))).toBe('2030-02-01T01:45:00.000+05:45');
});

test('the day on which the clocks go forward is an hour short', () => {
	vi.stubEnv('TZ', 'America/Los_Angeles');
	expect(minutesToMidnight('2030-03-10T00:00:00.000-08:00')).toBe(23 * 60);
});

test('a month is laid out from Monday, and a shorter one ends on its last day', () => {
	const weeks = weeksOf('2030-09-15');
	expect([weeks[0].indexOf('2030-09-01'), weeks[5][0], weeks[5][1]]).toEqual([
		6,
		'2030-09-30',
		undefined,
	]);
	expect([addMonths('2028-03-31', -1), addMonths('2030-01-15', -1)]).toEqual([
		'2028-02-29',
		'2029-12-15',
	]);
});
