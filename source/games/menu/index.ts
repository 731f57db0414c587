import type {Rules} from '../../engine/rules.js';
import {type MenuEvent, type MenuState, start, step} from './game.js';
import {solver} from './solver.js';
import {progress, stats, view} from './view.js';
import {greeting, guide, messages, outcome, transcript} from './wording.js';

const usual = {width: 20, height: 10};

export const menuGame: Rules<MenuState, MenuEvent> = {
	title: 'Menu game',
	boards: {
		least: {width: 1, height: 1},
		usual,
		offered: [
			{width: 5, height: 5},
			{width: 10, height: 10},
			usual,
			{width: 26, height: 20},
			{width: 84, height: 44},
			{width: 200, height: 200},
			{width: 1000, height: 1000},
		],
		takesMaze: true,
		options: [],
	},
	ranking: 'moves',
	start,
	step,
	outcome,
	age: state => state.commands,
	view,
	screen: {
		blurb: ['Turn, move, and eat every cookie.', 'The fewer moves, the better.'],
		greeting,
		guide,
		theme: 'letters',
		focus: 'menu',
		steeringKeys: 'wasd',
		message: ({type}) => messages[type],
		stats,
		progress,
	},
	transcript,
	solver,
};
