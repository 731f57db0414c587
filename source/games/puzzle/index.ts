import type {Rules} from '../../engine/rules.js';
import {type ModeOption, type Puzzle, type Setup, valueOf} from '../../engine/setup.js';
import type {CookieEvent, CookieState} from '../pac-cookie/game.js';
import {pacCookie} from '../pac-cookie/index.js';
import {faultOf, leastSize, startPuzzle} from './board.js';
import {type Grade, grades, makePuzzle, usualGrade} from './generator.js';
import {puzzleSetup} from './levels.js';
import {solver} from './solver.js';
import {advice, greeting, guide, opening, reminder, stats} from './wording.js';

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

const gradeOption: ModeOption = {
	name: 'grade',
	label: 'Grade',
	about: 'How hard a new puzzle is.',
	help: 'easy, medium (the default) or hard; for a new puzzle',
	values: grades,
	usual: usualGrade,
	describe: String,
};

function make(setup: Setup): Setup {
	const grade = valueOf(gradeOption, setup) as Grade;
	return {...puzzleSetup(makePuzzle(setup.seed, grade), setup.seed), grade};
}

/** Pac-Cookie's own rules, on the board that the setup holds. */
export const puzzle: Rules<CookieState, CookieEvent> = {
	...pacCookie,
	title: 'Puzzles',
	boards: {
		least: leastSize,
		usual: {width: 7, height: 7},
		offered: [],
		takesMaze: false,
		options: [gradeOption],
		make,
	},
	isRetryFree: true,
	start: setup => startPuzzle(setup.puzzle!),
	screen: {
		...pacCookie.screen,
		blurb: ['Outwit the ghosts on small boards.', 'Nothing is hidden, and undo is free.'],
		advice,
		greeting: (state, _, setup) => greeting(state, setup),
		reminder,
		guide,
		theme: 'blocks',
		hidesCommands: true,
		slides: true,
		stats,
	},
	transcript: {...pacCookie.transcript, opening},
	solver,
};
