import {expect, test} from 'vitest';
import {dailySetup} from '../../source/games/daily.js';
import {levelSetup} from '../../source/games/puzzle/index.js';
import {usualSetup, withBoard} from '../../source/games/setup.js';
import {statisticsOf, trendOf} from '../../source/results/statistics.js';

const game = (setup, result, par, more = {}) => ({
	setup,
	result,
	par,
	isFinished: true,
	assisted: false,
	...more,
});
const modeOf = (games, mode) =>
	statisticsOf(games, '2030-01-31').byMode.find(each => each.mode === mode);

test('every game is played, a loss is not won, and only a win with a par is rated', () => {
	const setup = usualSetup('pac-cookie', 1);
	const games = [
		game(setup, 39, 40),
		game(setup, undefined, 40),
		game(setup, 70),
		game(setup, 50, 40, {assisted: true}),
		game(usualSetup('menu', 1), 7, 7),
		game(setup, undefined, 40, {isFinished: false}),
	];
	expect(modeOf(games, 'pac-cookie')).toMatchObject({
		played: 5,
		won: 3,
		scores: [
			{value: -1, stars: 3, assisted: false},
			{value: 10, stars: 2, assisted: true},
		],
	});
});

test('arcade has points, and no wins', () => {
	const games = [0, 900].map(points => game(usualSetup('arcade', 1), points));
	expect(modeOf(games, 'arcade')).toMatchObject({
		played: 2,
		won: undefined,
		scores: [{value: 0}, {value: 900}],
	});
});

test("a puzzle is solved once however often it is won, and the day's one starts a streak", () => {
	const daily = withBoard(dailySetup('puzzle', '2030-01-31'));
	const games = [levelSetup(1), levelSetup(1), levelSetup(2), daily].map(setup =>
		game(setup, 30, 30),
	);
	games.push(game(levelSetup(3), undefined, 9, {isFinished: false}));
	expect(statisticsOf(games, '2030-01-31')).toMatchObject({puzzles: 3, levels: 2, streak: 1});
});

test.each([
	[[5], undefined],
	[[9, 5, 2], {count: 1, latest: 2, before: 5}],
	[[99, ...Array(10).fill(4), ...Array(9).fill(1), 11], {count: 10, latest: 2, before: 4}],
])('the trend of %j', (values, trend) => {
	expect(trendOf(values.map(value => ({value})))).toEqual(trend);
});
