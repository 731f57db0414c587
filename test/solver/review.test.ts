import {describe, expect, test} from 'vitest';
import {usualSetup} from '../../source/games/setup.js';
import {review} from '../../source/solver/review.js';
import {wordCostlyMove, wordReview} from '../../source/ui/replay/review-words.js';
import {gameOf, handout, handoutLoss, handoutWin, smallMenu, smallWin} from '../helpers/games.js';
import {position} from '../helpers/position.js';

const reviewOf = ({rules, state}, log) => [...review(rules, state, log)].at(-1);
const parRoute = ({rules, state}) => rules.solver.solve(state).route;
const totalOf = ({costly}) => costly.reduce((sum, {cost}) => sum + cost, 0);

describe('in the menu game', () => {
	const game = gameOf(smallMenu);

	test('a perfect game has no mark, whichever shortest way it took', () => {
		for (const log of [smallWin, 'drrrrdd', `22${smallWin}uuu`])
			expect(reviewOf(game, log)).toMatchObject({costly: [], result: 7, best: 7});
	});

	test('a blocked move and a step the wrong way are marked where they are in the log', () => {
		expect(reviewOf(game, '42dddurrrdr').costly).toMatchObject([
			{position: 0, taken: 'left', better: 'down', cost: 1, isLuck: false},
			{position: 5, taken: 'up', better: 'right', cost: 2, isProved: true},
		]);
	});

	test.each([1, 2, 3])('the costs add up to the moves over par: seed %i', seed => {
		const dealt = gameOf(usualSetup('menu', seed));
		const detour = 'rrdduldrrr';
		const log = detour + parRoute(gameOf(dealt.setup, detour));
		expect(totalOf(reviewOf(dealt, log))).toBe(log.length - parRoute(dealt).length);
	});
});

describe('in Pac-Cookie', () => {
	test("the costs of the handout's game add up to its moves over par, and no better step is the one taken", () => {
		const game = gameOf(handout);
		const found = reviewOf(game, handoutWin);
		expect(totalOf(found)).toBe(47 - parRoute(game).length);
		expect(found.costly.filter(({taken, better}) => taken === better)).toEqual([]);
	});

	test('a loss marks the last point that had a win', () => {
		expect(reviewOf(gameOf(handout), handoutLoss).costly.at(-1)).toMatchObject({
			position: 6,
			cost: Infinity,
			isProved: true,
			isLuck: false,
		});
	});

	test('a step that was worse only for where the Ghost then landed is not blamed', () => {
		const game = gameOf(handout);
		const {search, otherFuture} = game.rules.solver.review;
		const {position: at, taken, better, isLuck} = reviewOf(game, handoutWin).costly[0];
		const finish = (step, index) => {
			const {state} = gameOf(handout, handoutWin.slice(0, at) + step[0]);
			return search(otherFuture(state, 100 + index), 200).route.length;
		};

		// Under other jumps than those of the review, too, his step is no worse at times.
		const gains = Array.from(
			{length: 8},
			(_, index) => finish(taken, index) - finish(better, index),
		);
		expect([isLuck, Math.min(...gains) <= 0]).toEqual([true, true]);
	});

	test('a step that is worse wherever the Ghost lands is blamed', () => {
		const game = position(
			`
			H H H H H H H
			H         G H
			H           H
			H   H   H   H
			H   H   H   H
			H       P   *
			H H H H H H H`,
			{moves: 8, seed: 1},
		);
		expect(reviewOf(game, 'lrrr').costly).toMatchObject([{position: 0, cost: 2, isLuck: false}]);
	});
});

test('a board that is too large says so at once', () => {
	const game = gameOf({...handout, width: 1000, height: 1000, spooky: 1});
	const over = {...game.rules, outcome: ({moves}) => (moves > 999 ? {won: false} : undefined)};
	expect([...review(over, game.state, 'rl'.repeat(500))]).toEqual([
		{isTooLarge: true, progress: 1, costly: []},
	]);
});

test.each([
	[{cost: 4}, 'Down cost 4 moves; left was better.'],
	[{cost: Infinity, isProved: true}, 'Down lost the game; left could win.'],
	[{cost: Infinity}, 'No win found after down; left could win.'],
	[{cost: 2, isLuck: true}, "Bad luck cost 2 moves: the Ghost's jumps made left better."],
])('a mark claims only what is known: %j', (move, words) => {
	expect(wordCostlyMove({taken: 'down', better: 'left', ...move})).toBe(words);
});

test.each([
	[{result: 49, best: 45}, 45, '4 moves over par, lost at 2 marks.'],
	[{result: 49, best: 43}, 45, '6 moves lost at 2 marks. A win in 43 is known, which beats par.'],
	[{result: 49, best: 47}, 45, "2 moves lost at 2 marks. Par's longer search saves 2 more."],
	[{result: 49, best: 45}, undefined, '4 moves lost at 2 marks.'],
	[{best: 45}, 45, "2 marks, up to your last chance. A loss isn't set against par."],
	[{}, 45, 'No win was found from any point.'],
	[{isTooLarge: true}, 45, 'This game is too large to review.'],
])('the summary says why costs and par differ: %j', (found, par, words) => {
	expect(wordReview({costly: [{}, {}], ...found}, par)).toBe(words);
});
