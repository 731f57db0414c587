import {describe, expect, test} from 'vitest';
import {pointOf} from '../../source/engine/geometry.js';
import {seededRandom} from '../../source/engine/random.js';
import {letterRows} from '../../source/engine/view.js';
import {pacCookie} from '../../source/games/pac-cookie/index.js';
import {startPuzzle} from '../../source/games/puzzle/board.js';
import {lessDecorated, scatter, thingsOn} from '../../source/games/puzzle/edits.js';
import {standards} from '../../source/games/puzzle/generator.js';
import {grades, makePuzzle, puzzle, puzzleFault} from '../../source/games/puzzle/index.js';
import {Measures} from '../../source/games/puzzle/measures.js';
import {parsePuzzle} from '../../source/games/puzzle/text.js';
import {review} from '../../source/solver/review.js';
import {play, winsBy} from '../solver/referee.js';

const read = text => parsePuzzle('test', text);
const after = (text, commands = '') => play(puzzle, startPuzzle(read(text)), commands);
const measure = board => new Measures(board, Infinity);
const {screen, transcript, solver} = puzzle;

const haunted = `
	Target: 1
	Landing: column 5, row 4
	H H   H H H H
	H           H
	H   H G H   H
	H P *   * * H
	H H H H H H H`;

/** Spooky eats the cookie that is walled in, if the player draws it that way. */
const hunted = `
	Target: 1
	H H H H H H H
	H   H * H S H
	H   H H H H H
	H P   *
	H H H H H H H`;

describe('the rules', () => {
	test("are Pac-Cookie's own", () => {
		expect(puzzle.step).toBe(pacCookie.step);
	});

	test('return the Ghost to the bottom right, and land it on one cell every tenth move', () => {
		let state = after(
			haunted.replace('Target: 1', 'Target: 0').replace('H P *   * * H', 'H * P   * * H'),
		);
		const places = [...'rl'.repeat(10)].map(command => {
			state = play(puzzle, state, command);
			return Object.values(pointOf(state.board, state.ghosts[0].cell)).join(',');
		});
		expect(places.slice(0, 5).join(' ')).toBe('3,1 2,1 1,1 5,3 5,2');
		expect([places[9], places[19], state.ending]).toEqual(['4,3', '4,3', undefined]);
	});

	test('take the gap in any side of the border for the exit', () => {
		const won = after('HH HH\nHP* H\nHHHHH', 'ru');
		expect(puzzle.outcome(won)).toMatchObject({won: true, result: 2});
		expect(puzzle.outcome(after('HHHHH\n *P H\nHHHHH', 'll')).won).toBe(true);
	});

	test('name Spooky as the captor where it is the only ghost', () => {
		expect(puzzle.outcome(after('HHHHH\nHPS* \nHHHHH', 'r')).reason).toBe('Spooky ate you.');
	});
});

describe('what the player is told', () => {
	const labels = state => screen.stats(state).figures.map(([label]) => label);

	test('has a jump and a landing cell only where there is the Ghost', () => {
		const landings = state => screen.marks(state).filter(({kind}) => kind === 'landing');
		expect(labels(after(haunted))).toContain('Next jump');
		expect(landings(after(haunted))).toEqual([{kind: 'landing', cell: 25, ghost: 0}]);
		expect(labels(after(hunted))).not.toContain('Next jump');
		expect(landings(after(hunted))).toEqual([]);
		expect(puzzle.step({...after(hunted), moves: 9}, 'r').events).toEqual([]);
	});

	test.each([
		[0, 'Clear all cookies, then take the exit.'],
		[1, 'Eat 1 or more, leave none, then exit.'],
		[3, 'Eat all 3 cookies, then take the exit.'],
	])('states a target of %i in a first sentence that stands alone', (target, sentence) => {
		const greeting = screen.greeting({...after(haunted), target}, 'blocks', {});
		expect(greeting.split(/(?<=\.) /)[0]).toBe(sentence);
	});

	test('says that cookies must still go once the target is met', () => {
		expect(screen.advice(after(hunted, 'r'))).toBeUndefined();
		expect(screen.advice(after(hunted, 'rr'))).toBe('1 cookie must still go.');
	});

	test('opens plain mode with the target and the landing cell', () => {
		expect(transcript.opening(after(haunted))).toContain(
			'\nTarget: 1\nLanding: column 5, row 4\n\nScore: 0\nRemaining Cookies: 3\n\nH H   H H H H\n\n',
		);
	});
});

describe('the solver', () => {
	/** Plays every route, and merges only states that look the same at the same move. */
	function bruteForce(start, mostMoves) {
		let layer = [{state: start, routes: 1}];
		for (let moves = 1; moves <= mostMoves; moves++) {
			const next = new Map();
			let wins = 0;
			for (const {state: before, routes} of layer) {
				for (const state of [...'urdl'].map(command => play(puzzle, before, command))) {
					if (state.ending === 'escaped') wins += routes;
					if (state.ending || state.moves < moves) continue;
					const key = `${state.score} ${state.ghosts.map(({cell}) => cell)} ${letterRows(puzzle.view(state))}`;
					next.set(key, {state, routes: routes + (next.get(key)?.routes ?? 0)});
				}
			}

			if (wins > 0) return {par: moves, routes: wins};
			layer = [...next.values()];
		}

		return {par: 0, routes: 0};
	}

	test.each(['S', 'G', 'GS', 'SS', 'GSS'])('agrees with brute force, against %s', ghosts => {
		const random = seededRandom(1);
		const verdicts = new Set();
		for (let count = 0; count < 25; count++) {
			const board = scatter({width: 6, height: 6, ghosts, cookies: 3, spare: count % 3}, random);
			const state = startPuzzle(board);
			const {verdict, route} = solver.solve(state);
			verdicts.add(verdict);
			expect({par: route.length, routes: measure(board).proof.routes}).toEqual(
				bruteForce(state, 40),
			);
			expect(winsBy(puzzle, state, route)).toBe(verdict === 'shortest');
		}

		expect(verdicts).toEqual(new Set(['shortest', 'impossible']));
	});

	test('needs no move in a won game, and finds no win in a lost one', () => {
		const corridor = 'HHHHH\nHP*  \nHHHHH';
		expect(solver.hint(after(corridor, 'rrr'))).toEqual({verdict: 'shortest', route: ''});
		expect(solver.hint(after('HHHHH\nHPS* \nHHHHH', 'r'))).toEqual({
			verdict: 'impossible',
			route: '',
		});
	});

	test('lets a review name the move after which no win was left', () => {
		const start = after(`
			Landing: column 2, row 5
			H H H H H   H
			H *   P *   H
			H H H H H H H
			H H H H H H H
			H G H H H H H
			H H H H H H H`);
		// The Ghost takes the left cookie on the third move, but the first had already lost it.
		expect(review(puzzle, start, 'rll').forks).toMatchObject([
			{position: 0, taken: 'right', better: 'left', cost: Infinity},
		]);
	});

	test('claims nothing of a board that is too large to prove', () => {
		const state = pacCookie.start({width: 20, height: 20, seed: 1});
		expect(solver.solve(state)).toEqual({verdict: 'partial', route: ''});
	});
});

describe('the measures', () => {
	test('count the chance that the naive player breaks a tie the right way', () => {
		// Left first wins. Right first leaves the left cookie to the Ghost.
		const fork = read(`
			Landing: column 2, row 5
			H H H H H   H
			H   * P *   H
			H H H H H H H
			H H H H H H H
			H H G H H H H
			H H H H H H H`);
		expect(measure(fork)).toMatchObject({naiveChance: 0.5, par: 5, detours: 0});
	});

	test('count a trap where the nearest cookie is the wrong one', () => {
		const bait = read(`
			Landing: column 2, row 5
			H H H H H   H
			H *   P *   H
			H H H H H H H
			H H H H H H H
			H G H H H H H
			H H H H H H H`);
		expect(measure(bait)).toMatchObject({naiveChance: 0, par: 7, detours: 1, traps: 1});
	});

	test('call a wall decoration only if it makes no difference', () => {
		const board = read(`
			H H H H H H
			H P H *
			H       H H
			H H     H H
			H H H H H H`);
		const idle = thingsOn(board).filter(cell => lessDecorated(measure(board), cell, measure));
		expect(idle).toEqual([16, 19, 22]);
	});
});

describe.each(grades)('a puzzle of the %s grade', grade => {
	test.each([0, 20_300_131, 4_294_967_295])('from seed %i is sound and makes the grade', seed => {
		const board = makePuzzle(seed, grade);
		const {par, proof, naiveChance, detours, traps} = measure(board);
		const standard = standards[grade];
		expect(puzzleFault(board)).toBeUndefined();
		expect(winsBy(puzzle, startPuzzle(board), proof.route)).toBe(true);
		expect(par).toBeGreaterThanOrEqual(standard.leastPar);
		expect(par).toBeLessThanOrEqual(standard.mostPar);
		expect(proof.routes).toBeLessThanOrEqual(standard.mostRoutes);
		expect(naiveChance).toBeLessThanOrEqual(standard.mostNaiveChance);
		expect(detours).toBeGreaterThanOrEqual(standard.leastDetours);
		expect(traps).toBeGreaterThanOrEqual(standard.leastTraps);
	});

	test('depends on the seed alone, and is plain JSON', () => {
		expect(JSON.parse(JSON.stringify(makePuzzle(7, grade)))).toStrictEqual(makePuzzle(7, grade));
		expect(makePuzzle(8, grade).rows).not.toEqual(makePuzzle(7, grade).rows);
	});
});
