import {describe, expect, test} from 'vitest';
import {wordHint} from '../../source/games/replies.js';
import {advise, asReplay, logOf, outcomeOf, play, startOver} from '../../source/engine/session.js';
import {redo, rewindTo, undo} from '../../source/engine/undo.js';
import {gameOf, handout, handoutLoss, playOn, sightOf, smallMenu} from '../helpers/games.js';

const roomy = {mode: 'menu', width: 20, height: 20, seed: 3};
/** Three checkpoints and a bit. */
const longLog = 'rdr2d4l1u3'.repeat(78);

describe('undo and redo', () => {
	test('go back to the start and forth again, one command at a time, across checkpoints', () => {
		const moments = [gameOf(roomy)];
		for (const command of longLog) moments.push(play(moments.at(-1), command));
		const factsOf = session => [logOf(session), session.position, sightOf(session).figures];

		let session = moments.at(-1);
		for (const moment of moments.slice(0, -1).reverse()) {
			session = undo(session);
			expect(factsOf(session)).toEqual(factsOf(moment));
		}

		expect(session.undone).toBe(longLog);
		for (const moment of moments.slice(1)) {
			session = redo(session);
			expect(factsOf(session)).toEqual(factsOf(moment));
		}

		expect(session.state).toEqual(moments.at(-1).state);
	});

	test.each([0, 1, 255, 256, 257, 512, 513])('play can branch off at command %i', position => {
		const branch = playOn(rewindTo(gameOf(roomy, longLog), position), 'ddr');
		const log = `${longLog.slice(0, position)}ddr`;
		expect([logOf(branch), branch.undone]).toEqual([log, '']);
		expect(branch.state).toEqual(gameOf(roomy, log).state);
	});

	test('an undo costs a checkpoint, however long the game', () => {
		const game = gameOf(roomy, longLog.repeat(10));
		let steps = 0;
		const step = (state, command) => (steps++, game.rules.step(state, command));
		undo({...game, rules: {...game.rules, step}});
		expect(steps).toBeLessThanOrEqual(257);
	});

	test('a long game keeps few checkpoints, and can still go back to any command', () => {
		const log = longLog.repeat(100);
		const game = gameOf(roomy, log);
		const checkpoints = ({previous}) => (previous ? 1 + checkpoints(previous) : 1);
		expect(checkpoints(game.checkpoint)).toBeLessThan(20);
		for (const position of [1, 16_383, 16_384, 70_001]) {
			const earlier = rewindTo(game, position);
			expect(logOf(earlier) + earlier.undone).toBe(log);
			expect(earlier.state).toEqual(gameOf(roomy, log.slice(0, position)).state);
		}
	});

	test('an undo costs no more when a great deal was undone before', () => {
		// Copying this for each undo would outlast the test's time limit.
		const undone = 'u'.repeat(100_000_000);
		let game = {...gameOf(roomy, longLog.repeat(5)), undone};
		while (game.position > 0) game = undo(game);
		expect(game.undone.length).toBe(undone.length + longLog.length * 5);
	});

	test('finding nothing to undo costs nothing, however many bumps came before', () => {
		const game = gameOf(handout, 'u'.repeat(300));
		const watched = {...game, rules: {...game.rules, step: () => expect.unreachable()}};
		expect(undo(watched)).toBe(watched);
	});

	test('with nothing to undo or redo, the game is as it was, and unassisted', () => {
		const game = gameOf(smallMenu);
		expect(undo(game)).toBe(game);
		expect(redo(game)).toBe(game);
	});

	test('an undo assists a game only once the player goes on from it', () => {
		const undone = undo(gameOf(smallMenu, 'dd'));
		const games = [
			undone,
			play(redo(undone), 'r'),
			play(undone, 'r'),
			play(redo(undo(undone)), 'r'),
		];
		expect(games.map(({assisted}) => assisted)).toEqual([false, false, true, true]);
	});

	test('starting over keeps the mark of a hint, and of nothing else', () => {
		const game = gameOf(smallMenu, 'd');
		const helped = [advise(game, {verdict: 'wins', route: 'd'}), play(undo(game), 'r')];
		expect(helped.map(each => startOver(startOver(each)).assisted)).toEqual([true, false]);
	});

	test('being eaten can be undone', () => {
		const lost = gameOf(handout, handoutLoss);
		expect(outcomeOf(lost).won).toBe(false);
		expect(sightOf(undo(lost))).toEqual(sightOf(gameOf(handout, handoutLoss.slice(0, -1))));
	});

	test('bumps into a wall go with the move before them, even a checkpoint of them', () => {
		const log = `rr${'u'.repeat(300)}`;
		const undone = undo(gameOf(handout, log));
		expect(logOf(undone)).toBe('r');
		expect(logOf(redo(undone))).toBe(log);
	});

	test('a command that means nothing keeps what there is to redo', () => {
		const game = undo(gameOf(handout, 'rr'));
		expect(play(game, '1')).toBe(game);
	});
});

test('a replay starts at the start, and leaves out what was undone', () => {
	const replay = asReplay(undo(gameOf(roomy, longLog)));
	expect(replay).toMatchObject({position: 0, undone: longLog.slice(0, -1)});
	expect(replay.state).toEqual(gameOf(roomy).state);
});

describe('a hint', () => {
	const hinted = advise(gameOf(smallMenu), {verdict: 'wins', route: 'ddr'});

	test('makes the game assisted, and is no command', () => {
		expect(hinted).toMatchObject({assisted: true, position: 0});
	});

	test.each([
		['d', 'dr'],
		['2', 'ddr'],
		['24', 'dr'],
		['d14', 'r'],
		['r', undefined],
		['ddr', undefined],
	])('after %s has the route %s', (commands, route) => {
		expect(playOn(hinted, commands).plan?.route).toBe(route);
	});

	test('is dropped by undo', () => {
		expect(undo(play(hinted, 'd')).plan).toBeUndefined();
	});

	test.each([
		['shortest', 'd', 'Hint: down (D). The shortest win takes 1 move.'],
		['wins', 'lu', 'Hint: left (L). This route wins in 2 moves.'],
		['partial', 'ru', 'Hint: right (R).'],
		['shortest', '', 'No cookie is left to eat.'],
		['unknown', 'u', 'No win found from here. Try undo.'],
		['impossible', '', 'A win is impossible now. Try undo.'],
	])('claims no more than the verdict %s', (verdict, route, words) => {
		expect(wordHint({verdict, route}, command => command.toUpperCase())).toBe(words);
	});
});
