import {play} from '../../source/engine/session.js';
import {letterRows} from '../../source/engine/view.js';
import {newGame} from '../../source/games/setup.js';

/** Cookies at (0, 1) and (4, 3), which `smallWin` eats in the fewest moves: 7. */
export const smallMenu = {mode: 'menu', width: 5, height: 5, seed: 1};
export const smallWin = 'dddrrrr';

/** The deal of the handout's winning game. */
export const handout = {mode: 'pac-cookie', width: 10, height: 10, spooky: 0, seed: 10_567_861};
export const handoutWin = 'udddddddruuuuuurrrrrddddddlluuuuurldddddrllrrrrrr';
/** Along the top row, into the Ghost. */
export const handoutLoss = 'rrrrrrr';

export function mazeSetup(mode, rows, name = 'test.lay') {
	return {mode, width: rows[0].length, height: rows.length, seed: 1, maze: {name, rows}};
}

export const playOn = (session, commands) =>
	[...commands].reduce((moment, command) => play(moment, command), session);

export const gameOf = (setup, commands = '') => playOn(newGame(setup), commands);

/** The rows of a board drawn in a test. A `|` at either end of a row keeps its spaces. */
export const rowsOf = picture =>
	picture
		.trim()
		.split('\n')
		.map(row => row.trim().replaceAll('|', '').trimEnd());

export const draw = ({rules, state}) => letterRows(rules.view(state)).map(row => row.trimEnd());

/** All that a player can see of a game. */
export const sightOf = session => ({
	board: draw(session),
	figures: Object.fromEntries(session.rules.screen.stats(session.state).figures),
	outcome: session.rules.outcome(session.state),
});
