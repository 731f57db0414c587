import type {Rules} from '../../engine/rules.js';
import {type CookieState, start, step} from './game.js';
import {solver} from './solver.js';
import {marks, stats, view} from './view.js';
import {messages, outcome, transcript} from './wording.js';

const least = {width: 7, height: 7};
const usual = {width: 10, height: 10};

export const pacCookie: Rules<CookieState> = {
	title: 'Pac-Cookie',
	blurb: 'Eat your target and dodge the ghosts. Leave once every cookie is gone.',
	sizes: {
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
	},
	options: ['spooky'],
	theme: 'letters',
	focus: 'board',
	steeringKeys: 'udlr',
	ranking: 'moves',
	messages,
	transcript,
	solver,
	start,
	step,
	outcome,
	age: state => state.moves + state.turns,
	view,
	stats,
	marks,
};
