import {expect, test} from 'vitest';
import {bestsOf as findBests} from '../../source/results/bests.js';
import {factsOf} from '../../source/storage/record.js';
import {gameOf, handout, handoutLoss, mazeSetup, smallMenu, smallWin} from '../helpers/games.js';

/** The places of the bests among some games. */
const bestsOf = (...games) =>
	findBests(games.map((game, id) => ({...factsOf(game), id}))).map(({id}) => id);
const assisted = game => ({...game, assisted: true});
const win = (detour = '') => gameOf(smallMenu, detour + smallWin);
const inMaze = (rows, name, log) => gameOf(mazeSetup('menu', rows, name), log);

test('bests are the fewest moves, with turns free, and a tie goes to the older game', () => {
	expect(bestsOf(win('l'), win('2222'), win(), win('ll'))).toEqual([1]);
});

test('bests are the fewest moves over par, not the luckiest deal', () => {
	const [sloppy, perfect] = [
		{...win(), par: 4},
		{...win('lll'), par: 10},
	];
	expect(bestsOf(sloppy, perfect)).toEqual([1]);
});

test('bests keep a game with no par, as version 1.0.0 stored them, beside one that has it', () => {
	expect(bestsOf(win('l'), win(), {...win('lll'), par: 7})).toEqual([2, 1]);
});

test('bests keep assisted games apart', () => {
	expect(bestsOf(assisted(win()), win('ll'), assisted(win('l')))).toEqual([1, 0]);
});

test('bests leave out lost and unfinished games', () => {
	expect(bestsOf(gameOf(handout, handoutLoss), gameOf(smallMenu, 'd'))).toEqual([]);
});

test('bests are for each board, smallest first, and know a maze by its cells', () => {
	const bests = bestsOf(
		win(),
		inMaze(['P .%'], 'a.lay', 'rr'),
		inMaze(['P.%'], 'a.lay', 'ur'),
		inMaze(['P.%'], 'b.lay', 'r'),
	);
	expect(bests).toEqual([3, 1, 0]);
});

test('bests are for each number of Spookies, whatever the seed', () => {
	const wins = [1, 0, 1].map((spooky, seed) => {
		const setup = {...handout, width: 7, height: 7, spooky, seed};
		const {rules, state} = gameOf(setup);
		return gameOf(setup, rules.solver.hint(state).route);
	});
	expect(bestsOf(...wins)).toEqual([1, wins[2].position < wins[0].position ? 2 : 0]);
});

test('bests of the old arcade rules, and of each speed, are listed apart', () => {
	const setup = {mode: 'arcade', width: 15, height: 11, seed: 1};
	expect(
		bestsOf(
			...[{rules: 1}, {}, {speed: 'fast'}].map(rules =>
				gameOf({...setup, ...rules}, 'l'.repeat(1500)),
			),
		),
	).toEqual([0, 1, 2]);
});

test('bests are the most points in arcade', () => {
	const setup = {mode: 'arcade', width: 15, height: 11, seed: 1};
	const games = ['l', 'rrrruuuullll', 'r'].map(keys =>
		gameOf(setup, keys.repeat(1500 / keys.length)),
	);
	const scores = games.map(({rules, state}) => rules.outcome(state).result);
	expect(new Set(scores).size).toBeGreaterThan(1);
	expect(bestsOf(...games)).toEqual([scores.indexOf(Math.max(...scores))]);
});
