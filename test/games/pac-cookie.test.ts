import {describe, expect, test} from 'vitest';
import {pointOf} from '../../source/engine/geometry.js';
import {outcomeOf, play} from '../../source/engine/session.js';
import {Character, Ghost, Player} from '../../source/games/characters.js';
import {PatrolGhost, Spooky} from '../../source/games/pac-cookie/ghosts.js';
import {usualSetup} from '../../source/games/setup.js';
import {draw, gameOf, handout, handoutLoss, playOn, rowsOf} from '../helpers/games.js';
import {position} from '../helpers/position.js';

const placeOf = ({state}, cell) => Object.values(pointOf(state.board, cell)).join(',');

/** Plays from the left of two boards, checks the right one, and gives the game. */
function expectTurn(commands, pictures, counters) {
	const [before, after] = [0, 1].map(side =>
		rowsOf(pictures)
			.map(row => row.split(':')[side].trim())
			.join('\n'),
	);
	const game = playOn(position(before, counters), commands);
	expect(draw(game).join('\n')).toBe(after);
	return game;
}

describe('the deal', () => {
	test('is 10x10 with one Spooky, as a rule', () => {
		expect(draw(gameOf(usualSetup('pac-cookie', 1)))).toEqual(
			rowsOf(`
				H H H H H H H H H H
				H P * * * * * * * H
				H * * * * * * * * H
				H * * H * * H * * H
				H * * H * * H * * H
				H * * H * * H * * H
				H * * H * * H * * H
				H * * H * * S * * H
				H * * * * * * * G *
				H H H H H H H H H H`),
		);
	});

	test('puts the walls of another size at its thirds', () => {
		expect(draw(gameOf({...handout, width: 14, height: 8, spooky: 2}))).toEqual(
			rowsOf(`
				H H H H H H H H H H H H H H
				H P * * * * * * * * * * * H
				H * * * * * * * * * * * * H
				H * * * H * * * * H * * * H
				H * * * H * * * * H * * * H
				H * * * S * * * * S * * * H
				H * * * * * * * * * * * G *
				H H H H H H H H H H H H H H`),
		);
	});

	test.each([
		[0, []],
		[1, ['6,7']],
		[2, ['6,7', '3,7']],
	])('with %i Spookies has them at %j, and 53 cookies', (spooky, places) => {
		const game = gameOf({...handout, spooky});
		expect(game.state.ghosts.map(({cell}) => placeOf(game, cell))).toEqual(['8,8', ...places]);
		expect(game.state.cookies.count).toBe(53);
	});

	test.each([
		[7, 7, 20, 8],
		[10, 10, 53, 20],
		[30, 20, 473, 179],
		[1000, 1000, 994_013, 375_100],
	])('of %ix%i has %i cookies and a target of %i', (width, height, count, target) => {
		const {rules, state} = gameOf({...handout, width, height});
		expect([state.cookies.count, state.target]).toEqual([count, target]);
		if (width < 1000) expect(rules.transcript.opening(state)).toContain(`(at least ${target})`);
	});
});

test('Player and Ghost are Characters, and Spooky is a Ghost', () => {
	expect([Player, Ghost, Spooky].map(Object.getPrototypeOf)).toEqual([Character, Character, Ghost]);
	const {player, ghosts} = gameOf({...handout, spooky: 1}, 'dd').state;
	expect([player, ...ghosts].map(each => each.constructor)).toEqual([Player, PatrolGhost, Spooky]);
});

describe('the player', () => {
	test('scores a point for a cookie, and none for those that the Ghost eats', () => {
		expect(gameOf(handout, 'rl').state).toMatchObject({score: 1, moves: 2, cookies: {count: 50}});
	});

	test('bumps into the border, and nothing advances', () => {
		const game = gameOf(handout, 'ul');
		expect(game).toMatchObject({events: [{type: 'ouch'}], state: {moves: 0}});
		expect(draw(game)).toEqual(draw(gameOf(handout)));
	});

	test('faces right at first, turns for free, and moves that way', () => {
		expect(draw(gameOf(handout, '4'))).toEqual(draw(gameOf(handout, 'r')));
		expect(draw(gameOf(handout, '32231'))).toEqual(draw(gameOf(handout)));
		expect(draw(gameOf(handout, '3424'))).toEqual(draw(gameOf(handout, 'dr')));
	});
});

describe('the Ghost', () => {
	test('goes up, then left, then back to its corner', () => {
		let game = gameOf({...handout, width: 7, height: 7});
		const places = [...'ddddududu'].map(move => {
			game = play(game, move);
			return placeOf(game, game.state.ghosts[0].cell);
		});
		expect(places.join(' ')).toBe('5,4 5,3 5,2 5,1 4,1 3,1 2,1 1,1 5,5');
	});

	test('jumps on the tenth move to any cell inside the border, walls too', () => {
		const landing = seed => gameOf({...handout, width: 7, height: 7, seed}, 'ddddududud');
		const games = Array.from({length: 200}, (_, seed) => landing(seed));
		const places = new Set(games.map(game => placeOf(game, game.state.ghosts[0].cell)));
		expect([...places].filter(place => /^[1-5],[1-5]$/.test(place))).toHaveLength(25);
		expect(places.size).toBe(25);
	});

	test('jumps to the listed cells and then as the seed says, or always to its landing cell', () => {
		const {rules, state: dealt} = gameOf(handout);
		const jumpsWith = jumps =>
			[9, 19, 29].map(moves => {
				const ghosts = [new PatrolGhost(88, jumps)];
				return rules.step({...dealt, moves, ghosts}, 'd').state.ghosts[0].cell;
			});
		expect(jumpsWith({listed: []})).toEqual([18, 88, 73]);
		expect(jumpsWith({listed: [44, 55]})).toEqual([44, 55, 73]);
		expect(jumpsWith({landing: 44})).toEqual([44, 44, 44]);
	});

	test('jumps to the same cell whatever the player did', () => {
		const [one, other] = ['dddddddrrr', 'dl23ddudududu'].map(log => gameOf(handout, log).state);
		expect([one.moves, other.moves]).toEqual([10, 10]);
		expect(one.ghosts).toEqual(other.ghosts);
	});
});

describe('Spooky', () => {
	test('steps on even moves only, through walls, eating as it goes', () => {
		const game = expectTurn(
			'ududu',
			`
			H H H H H H H : H H H H H H H
			H           H : H G         H
			H         G H : H           H
			H   H   H   H : H P H   H   H
			H P H * H S H : H   H S H   H
			H           * : H           *
			H H H H H H H : H H H H H H H`,
		);
		expect(game.state.cookies.count).toBe(1);
	});

	test.each([
		['up before left', '1,1', '3,3', '3,2'],
		['up before right', '5,1', '3,3', '3,2'],
		['right before down', '5,5', '3,3', '4,3'],
		['down before left', '1,5', '3,3', '3,4'],
		['the straight line, not the row first', '1,2', '4,3', '3,3'],
		['never the exit', '6,5', '5,5', '5,4'],
		['never another ghost', '3,1', '3,3', '4,3', '3,2'],
		['to stay, with no free neighbour', '3,3', '1,1', '1,1', '1,2', '2,1'],
	])('chooses %s', (_, prey, from, to, ...others) => {
		const cellOf = place => Number(place[2]) * 7 + Number(place[0]);
		const {board} = gameOf({...handout, width: 7, height: 7}).state;
		const spooky = new Spooky(cellOf(from));
		const ghosts = [...others.map(place => new PatrolGhost(cellOf(place))), spooky];
		const player = new Player(cellOf(prey), 'right');
		expect(spooky.nextCell({board, seed: 1, move: 2, player, ghosts})).toBe(cellOf(to));
	});

	test('steps aside on an odd move when the Ghost lands on it', () => {
		expectTurn(
			'd',
			`
			H H H H H H H : H H H H H H H
			H P         H : H           H
			H         S H : H P     S G H
			H   H   H G H : H   H   H   H
			H   H   H   H : H   H   H   H
			H           * : H           *
			H H H H H H H : H H H H H H H`,
		);
	});

	test('may follow into the cell that the Spooky before it has left', () => {
		expectTurn(
			'l',
			`
			H H H H H H H : H H H H H H H
			H   P       H : H P S       H
			H   S       H : H   S       H
			H   S   H   H : H   H   H   H
			H   H   H   H : H   H   H G H
			H         G * : H           *
			H H H H H H H : H H H H H H H`,
			{moves: 1},
		);
	});
});

describe('the game is lost', () => {
	test('by stepping onto a ghost, which nobody can swap places with', () => {
		const game = expectTurn(
			'r',
			`
			H H H H H H H : H H H H H H H
			H   P G     H : H     G     H
			H           H : H           H
			H   H   H   H : H   H   H   H
			H   H   H S H : H   H   H S H
			H           * : H           *
			H H H H H H H : H H H H H H H`,
			{moves: 1},
		);
		expect(outcomeOf(game)).toEqual({
			won: false,
			headline: 'You lose!',
			reason: 'The Ghost ate you.',
		});
	});

	test('when a ghost steps onto the player, who keeps the cookie', () => {
		const game = expectTurn(
			'r',
			`
			H H H H H H H : H H H H H H H
			H P * S     H : H   S       H
			H           H : H           H
			H   H   H   H : H   H   H   H
			H   H   H   H : H   H   H G H
			H         G * : H           *
			H H H H H H H : H H H H H H H`,
			{moves: 1, score: 7},
		);
		expect([game.state.score, outcomeOf(game).reason]).toEqual([8, 'Spooky ate you.']);
	});

	test('for good: no command does anything more', () => {
		const lost = gameOf(handout, handoutLoss);
		expect(playOn(lost, 'ldr1234')).toBe(lost);
	});
});

describe('the exit', () => {
	const nearExit = score =>
		position(
			`
			H H H H H H H
			H   *       H
			H           H
			H   H   H   H
			H   G   H   H
			H         P *
			H H H H H H H`,
			{score},
		);

	test('may be visited early, and leads no further', () => {
		const game = playOn(nearExit(7), 'rr');
		expect(game).toMatchObject({events: [{type: 'ouch'}], state: {score: 8, moves: 1}});
		expect(outcomeOf(game)).toBeUndefined();
	});

	test('wins with exactly the target, once the last cookie is gone', () => {
		expect(outcomeOf(playOn(nearExit(7), 'rlr'))).toMatchObject({won: true, result: 3});
	});

	test("doesn't win one short of the target", () => {
		expect(outcomeOf(playOn(nearExit(6), 'rlr')).reason).toBe(
			'A ghost ate a cookie that you needed.',
		);
	});

	test('must be reached: an empty board is no win yet', () => {
		const game = playOn(nearExit(7), 'rll');
		expect([game.events, outcomeOf(game)]).toEqual([[{type: 'cleared'}], undefined]);
	});
});

describe('marks', () => {
	const marksOf = game =>
		game.rules.screen
			.marks(game.state)
			.map(({kind, cell, ghost, after = []}) =>
				[game.state.ghosts[ghost]?.name ?? [], kind, placeOf(game, cell), after].flat().join(' '),
			);
	const picture = `
		H H H H H H H
		H   P   G   H
		H   S       H
		H   H   H   H
		H   H   H   H
		H           *
		H H H H H H H`;

	test("show the Ghost's next cell, and each step that gets the player eaten", () => {
		expect(marksOf(position(picture))).toEqual([
			'Ghost next 3,1',
			'Spooky rest 2,2',
			'danger 3,1',
			'danger 2,2',
		]);
	});

	test('show where Spooky goes after each step, on a board without the Ghost', () => {
		const game = position(
			`
			H H H H H H H
			H           H
			H P         H
			H   H   H   H
			H   H S H   H
			H           *
			H H H H H H H`,
			{moves: 1},
		);
		expect(marksOf(game)).toEqual(['Spooky next 3,3 up right', 'Spooky next 2,4 down']);
	});

	test('show a step that leaves too few cookies', () => {
		expect(marksOf(position(picture, {score: 6}))).toContain('danger 1,1');
	});

	test('foresee a jump', () => {
		expect(marksOf(gameOf(handout, 'dddddddru'))).toEqual(['Ghost next 8,1']);
	});

	test('are gone when the game is over', () => {
		expect(marksOf(gameOf(handout, handoutLoss))).toEqual([]);
	});
});
