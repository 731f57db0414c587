import * as fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {has, membersBetween} from '../../source/engine/cell-set.js';
import {Command} from '../../source/engine/commands.js';
import {largestSeed} from '../../source/engine/random.js';
import {logOf, outcomeOf, play, playLog} from '../../source/engine/session.js';
import {redo, undo} from '../../source/engine/undo.js';
import {modes} from '../../source/games/index.js';
import {levels, levelSetup} from '../../source/games/puzzle/index.js';
import {newGame} from '../../source/games/setup.js';
import {draw, gameOf, playOn} from '../helpers/games.js';

const commands = fc
	.array(fc.constantFrom(...Object.values(Command), ...'urdl'), {maxLength: 80, size: 'max'})
	.map(list => list.join(''));

describe.each(Object.entries(modes))('%s', (mode, rules) => {
	const {least} = rules.boards;
	const setups = slack =>
		rules.boards.make
			? fc.constantFrom(...levels.slice(0, 30)).map(({number}) => levelSetup(number))
			: fc.record({
					mode: fc.constant(mode),
					width: fc.integer({min: least.width, max: least.width + slack}),
					height: fc.integer({min: least.height, max: least.height + slack}),
					seed: fc.integer({min: 0, max: largestSeed}),
					...Object.fromEntries(
						rules.boards.options.map(({name, values}) => [name, fc.constantFrom(...values)]),
					),
				});

	/** Checks a claim on random games, each given as every moment from its start. */
	function always(check) {
		const property = fc.property(setups(8), commands, (setup, log) => {
			const moments = [gameOf(setup)];
			for (const command of log) moments.push(play(moments.at(-1), command));
			check([...new Set(moments)]);
		});
		return fc.assert(property, {seed: 2024, numRuns: 25});
	}

	const eachStep = check =>
		always(moments => moments.slice(1).forEach((after, index) => check(moments[index], after)));

	test('an old state never changes', async () => {
		await always(moments => {
			const game = moments.at(-1);
			let {state} = gameOf(game.setup);
			const kept = [];
			for (const command of logOf(game)) {
				kept.push([state, JSON.stringify(state)]);
				rules.screen.marks?.(state);
				({state} = rules.step(state, command));
			}

			for (const [old, copy] of kept) expect(JSON.stringify(old)).toBe(copy);
		});
	});

	test('a replay equals live play', async () => {
		await always(moments => {
			const game = moments.at(-1);
			expect(playLog(newGame(game.setup), logOf(game)).state).toEqual(game.state);
		});
	});

	test('undo returns to an earlier moment, from which the same commands give the same state', async () => {
		await always(moments => {
			const game = moments.at(-1);
			const before = undo(game);
			expect(before.position < game.position).toBe(rules.age(game.state) > 0);
			expect(before.state).toEqual(moments[before.position].state);
			expect(playOn(before, before.undone).state).toEqual(game.state);
		});
	});

	test('redo takes back an undo', async () => {
		await eachStep((_, game) => expect(redo(undo(game)).position).toBe(game.position));
	});

	test('cookies are conserved: they only vanish, and only under a piece', async () => {
		await eachStep((before, after) => {
			const [was, is] = [before, after].map(({state}) => rules.view(state));
			const [had, left] = [was, is].map(({cookies, board}) =>
				membersBetween(cookies, 0, board.tiles.length - 1),
			);
			const pieces = [is.player, ...is.ghosts].map(({cell}) => cell);
			expect(is.cookies.count).toBe(left.length);
			// A cleared board may be dealt again.
			if (had.length > 0) expect(left.filter(cell => !has(was.cookies, cell))).toEqual([]);
			expect(had.filter(cell => !has(is.cookies, cell) && !pieces.includes(cell))).toEqual([]);
		});
	});

	test('age never falls, a result stands, and the player is never in a wall', async () => {
		await eachStep((before, after) => {
			const view = rules.view(after.state);
			expect(rules.age(after.state)).toBeGreaterThanOrEqual(rules.age(before.state));
			expect(view.groundAt(view.player.cell)).not.toMatch(/wall|door/);
			if (outcomeOf(before)) expect(outcomeOf(after)).toEqual(outcomeOf(before));
		});
	});

	test('the lines that spell a command in plain mode lead to the same board', async () => {
		const {spell, read} = rules.transcript;
		await eachStep((before, after) => {
			const lines = spell(before.state, logOf(after).at(-1));
			expect(draw(playOn(before, lines.map(read)))).toEqual(draw(after));
		});
	});

	test.runIf(rules.solver)("the solver's routes win, on their last move", async () => {
		let wins = 0;
		const property = fc.property(setups(mode === 'menu' ? 9 : 1), setup => {
			const game = gameOf(setup);
			const {verdict, route} = rules.solver.solve(game.state);
			if (route === '' || (verdict !== 'shortest' && verdict !== 'wins')) return;
			expect(outcomeOf(playOn(game, route))).toMatchObject({won: true, result: route.length});
			wins++;
		});
		await fc.assert(property, {seed: 2024, numRuns: 8});
		expect(wins).toBeGreaterThan(3);
	});
});
