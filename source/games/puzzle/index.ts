import type {Rules} from '../../engine/rules.js';
import type {Puzzle} from '../../engine/setup.js';
import type {CookieEvent, CookieState} from '../pac-cookie/game.js';
import {pacCookie} from '../pac-cookie/index.js';
import {faultOf, leastSize, startPuzzle} from './board.js';
import {solver} from './solver.js';
import {advice, greeting, guide, opening, stats} from './wording.js';

export {type Grade, grades, makePuzzle, usualGrade} from './generator.js';
export {
	type Chapter,
	chapters,
	type Level,
	levelOf,
	levels,
	levelSetup,
	puzzleSetup,
} from './levels.js';

/** Why a puzzle can't be played, if it can't. */
export const puzzleFault = (board: Puzzle): string | undefined => faultOf(board)?.cause;

/** Pac-Cookie's own rules, on the board that the setup holds. */
export const puzzle: Rules<CookieState, CookieEvent> = {
	...pacCookie,
	title: 'Puzzles',
	boards: {
		least: leastSize,
		usual: {width: 7, height: 7},
		offered: [],
		takesMaze: false,
		options: [],
	},
	start: setup => startPuzzle(setup.puzzle!),
	screen: {
		...pacCookie.screen,
		blurb: ['Outwit the ghosts on small boards.', 'Nothing is hidden, and undo is free.'],
		advice,
		greeting,
		guide,
		theme: 'blocks',
		stats,
	},
	transcript: {...pacCookie.transcript, opening},
	solver,
};
