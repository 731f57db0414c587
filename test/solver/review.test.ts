import {describe, expect, test} from 'vitest';
import {outcomeOf} from '../../source/engine/session.js';
import {usualSetup} from '../../source/games/setup.js';
import {review} from '../../source/solver/review.js';
import {wordFork} from '../../source/ui/replay/review-words.js';
import {
	gameOf,
	handout,
	handoutLoss,
	handoutWin,
	playOn,
	smallMenu,
	smallWin,
} from '../helpers/games.js';

const reviewOf = ({rules, state}, log) => review(rules, state, log);
const parRoute = ({rules, state}) => rules.solver.solve(state).route;

describe('in a small menu game', () => {
	const game = gameOf(smallMenu);

	test('a perfect game has no mark, whichever shortest way it took', () => {
		for (const log of [smallWin, 'drrrrdd', `22${smallWin}uuu`])
			expect(reviewOf(game, log)).toMatchObject({forks: [], finding: 'perfect'});
	});

	test('a blocked move and a step the wrong way are marked where they are in the log', () => {
		expect(reviewOf(game, '42dddurrrdr').forks).toMatchObject([
			{position: 0, taken: 'left', better: 'down', cost: 1, shorterBy: 3},
			{position: 5, taken: 'up', better: 'right', cost: 2, shorterBy: 2},
		]);
	});

	test.each([1, 2])('the costs add up to the moves over par: seed %i', seed => {
		const dealt = gameOf(usualSetup('menu', seed));
		const detour = 'rrdduldrrr';
		const log = detour + parRoute(gameOf(dealt.setup, detour));
		const total = reviewOf(dealt, log).forks.reduce((sum, {cost}) => sum + cost, 0);
		expect(total).toBe(log.length - parRoute(dealt).length);
	});

	test('a game that is not over has no review', () => {
		expect(reviewOf(game, 'dd').finding).toBe('unfinished');
	});
});

test('in a large menu game, where nothing is proved, a detour gets no cost', () => {
	const game = gameOf({...smallMenu, width: 30, height: 20});
	const [fork] = reviewOf(game, `l${parRoute(game)}`).forks;
	expect(fork).toMatchObject({position: 0, cost: undefined});
});

test('a win that is not proved to be the shortest is not called perfect', () => {
	const game = gameOf({...smallMenu, width: 30, height: 20});
	expect(reviewOf(game, parRoute(game))).toEqual({forks: [], finding: 'noShorterWin'});
});

describe('in Pac-Cookie', () => {
	test.each([
		[handout, handoutWin],
		[usualSetup('pac-cookie', 505), 'drdldrdlddduuuruuurrrrrddduddddlluduuuurddldldllrrrrrrr'],
	])(
		'each better route really wins, by as much as is said, and early moves get no cost: %#',
		(setup, log) => {
			const game = gameOf(setup);
			const {result} = outcomeOf(playOn(game, log));
			const {forks} = reviewOf(game, log);
			expect(forks[0]).toMatchObject({cost: undefined});
			for (const {position, route, shorterBy, taken, better} of forks) {
				expect(outcomeOf(playOn(game, log.slice(0, position) + route)).result).toBe(
					result - shorterBy,
				);
				expect(better).not.toBe(taken);
			}
		},
	);

	test('a loss marks the last point that had a win', () => {
		expect(reviewOf(gameOf(handout), handoutLoss).forks).toMatchObject([
			{position: 6, cost: Infinity},
		]);
	});

	test('a move is not blamed for a loss if the search after it only gave up', () => {
		const {rules, state} = gameOf(handout);
		const {solver} = rules;
		const search = (from, searches) =>
			from.moves > 3 ? {verdict: 'unknown', route: ''} : solver.review.search(from, searches);
		const weaker = {...rules, solver: {...solver, review: {...solver.review, search}}};
		const [fork] = review(weaker, state, handoutLoss).forks;
		expect(fork).toMatchObject({shorterBy: Infinity, cost: undefined});
	});
});

test('a board that is too large says so at once', () => {
	const game = gameOf({...handout, width: 1000, height: 1000, spooky: 1});
	const over = {...game.rules, outcome: ({moves}) => (moves > 999 ? {won: false} : undefined)};
	expect(review(over, game.state, 'rl'.repeat(500))).toEqual({finding: 'tooLarge', forks: []});
});

test.each([
	[{cost: 4, shorterBy: 6}, 'Down cost 4 moves. Left was better.'],
	[{shorterBy: 4}, 'Another way from here wins 4 moves sooner.'],
	[{cost: Infinity}, 'After down, no win was left. Left could win.'],
	[{shorterBy: Infinity}, 'This is the last point where a win was found.'],
])('a mark claims only what is known: %j', (fork, words) => {
	expect(wordFork({taken: 'down', better: 'left', ...fork})).toBe(words);
});
