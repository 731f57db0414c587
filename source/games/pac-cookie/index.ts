import type {Rules} from '../../engine/rules.js';
import {type CookieEvent, type CookieState, spookies, start, step} from './game.js';
import {advice, greeting, guide} from './guide.js';
import {solver} from './solver.js';
import {marks, progress, stats, view} from './view.js';
import {complaint, messages, outcome, transcript} from './wording.js';

const least = {width: 7, height: 7};
const usual = {width: 10, height: 10};

export const pacCookie: Rules<CookieState, CookieEvent> = {
	title: 'Pac-Cookie',
	boards: {
		least,
		usual,
		offered: [
			least,
			usual,
			{width: 13, height: 10},
			{width: 20, height: 15},
			{width: 30, height: 20},
			{width: 84, height: 44},
		],
		takesMaze: false,
		takesJumps: true,
		options: [spookies],
	},
	ranking: 'moves',
	start,
	step,
	outcome,
	age: state => state.moves + state.turns,
	view,
	screen: {
		blurb: ['Eat cookies and dodge the ghosts.', 'They move only when you do.'],
		advice,
		greeting,
		guide,
		theme: 'letters',
		focus: 'board',
		steeringKeys: 'udlr',
		complaint,
		message: ({type}) => messages[type],
		stats,
		progress,
		marks,
	},
	transcript,
	solver,
};
