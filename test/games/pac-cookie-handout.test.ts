import {expect, test} from 'vitest';
import {pointOf} from '../../source/engine/geometry.js';
import {outcomeOf, play} from '../../source/engine/session.js';
import {draw, gameOf, handout, handoutWin, rowsOf} from '../helpers/games.js';
import {position} from '../helpers/position.js';

test('the winning game', () => {
	const [, ...table] = rowsOf(`
		move  player  ghost  score  cookies
		u     1,1     8,8    0      53
		d     1,2     8,7    1      51
		d     1,3     8,6    2      49
		d     1,4     8,5    3      47
		d     1,5     8,4    4      45
		d     1,6     8,3    5      43
		d     1,7     8,2    6      41
		d     1,8     8,1    7      39
		r     2,8     7,1    8      37
		u     2,7     6,1    9      35
		u     2,6     8,1    10     34
		u     2,5     7,1    11     33
		u     2,4     6,1    12     32
		u     2,3     5,1    13     30
		u     2,2     4,1    14     28
		r     3,2     3,1    15     26
		r     4,2     2,1    16     24
		r     5,2     1,1    17     23
		r     6,2     8,8    18     22
		r     7,2     8,7    19     21
		d     7,3     8,8    20     20
		d     7,4     8,7    21     19
		d     7,5     8,6    22     18
		d     7,6     8,5    23     17
		d     7,7     8,4    24     16
		d     7,8     8,3    25     15
		l     6,8     8,2    26     14
		l     5,8     8,1    27     13
		u     5,7     7,1    28     12
		u     5,6     6,1    29     11
		u     5,5     3,7    30     10
		u     5,4     3,6    31     9
		u     5,3     3,5    32     8
		r     5,3     3,5    32     8
		l     4,3     3,4    33     7
		d     4,4     3,3    34     6
		d     4,5     3,2    35     5
		d     4,6     3,1    36     4
		d     4,7     2,1    37     3
		d     4,8     1,1    38     2
		r     5,8     8,8    38     2
		l     4,8     3,7    38     2
		l     3,8     3,6    39     1
		r     4,8     3,5    39     1
		r     5,8     3,4    39     1
		r     6,8     3,3    39     1
		r     7,8     3,2    39     1
		r     8,8     3,1    39     1
		r     9,8     2,1    40     0`).map(row => row.split(/ +/));
	const place = ({cell}) => Object.values(pointOf(handout, cell)).join(',');

	let game = gameOf(handout);
	const played = [...handoutWin].map(move => {
		expect(outcomeOf(game)).toBeUndefined();
		game = play(game, move);
		const {player, ghosts, score, cookies} = game.state;
		return [move, place(player), place(ghosts[0]), String(score), String(cookies.count)];
	});
	expect(played).toEqual(table);
	expect(outcomeOf(game)).toMatchObject({won: true, result: 47});
});

test('an inner wall says Ouch, a typing slip is invalid, and neither advances the game', () => {
	const board = rowsOf(`
		H H H H H H H H H H
		H   * * * * * * * H
		H   * * * * * * * H
		H   P H * * H * * H
		H * * H * * H * * H
		H * * H * * H * G H
		H * * H * * H *   H
		H * * H * * H *   H
		H * * * * * * *   *
		H H H H H H H H H H`);
	const status = `Score: 3\nRemaining Cookies: 47\n\n${board.join('\n\n')}\n\n`;
	const game = gameOf(handout, 'ddrrr');
	const {transcript} = game.rules;
	expect(transcript.report(game, [])).toBe(`Ouch!\n${status}`);
	expect(transcript.read('dd')).toBeUndefined();
	expect(transcript.invalid(game.state)).toBe(`Invalid move!\n${status}`);
});

test('the Ghost stands in a wall, which reappears behind it', () => {
	expect(draw(gameOf(handout, handoutWin.slice(0, 32)))).toEqual(
		rowsOf(`
			H H H H H H H H H H
			H                 H
			H                 H
			H     H * * H     H
			H     H * P H     H
			H     H *   H     H
			H     G *   H     H
			H     H *   H     H
			H     * *         *
			H H H H H H H H H H`),
	);
});

test('the game goes on at 13 + 7, and is lost at 13 + 6', () => {
	const game = position(
		`
		H H H H H H H H H H
		H                 H
		H   *             H
		H   * H     H     H
		H   G H     H     H
		H     H   * H     H
		H P * H   * H     H
		H     H   * H     H
		H           *     *
		H H H H H H H H H H`,
		{score: 13, moves: 31},
	);
	const close = play(game, 'u');
	expect([close.state.cookies.count, outcomeOf(close)]).toEqual([7, undefined]);
	expect(outcomeOf(play(close, 'u'))).toEqual({
		won: false,
		headline: 'You lose!',
		reason: 'A ghost ate a cookie that you needed.',
	});
});
