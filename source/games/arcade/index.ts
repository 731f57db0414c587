import type {Rules} from '../../engine/rules.js';
import {isBetweenRounds, step} from './game.js';
import {smallestMaze} from './lattice.js';
import {paceOf} from './levels.js';
import {type ArcadeState, start} from './state.js';
import {stats, view} from './view.js';
import {messages, outcome, transcript} from './wording.js';

const usual = {width: 27, height: 19};

/** Long enough to see what ended a round, and to let go of the keys before the next. */
const lastLookPeriod = 1000;

export const arcade: Rules<ArcadeState> = {
	title: 'Arcade',
	blurb: 'Clear the maze in real time. Three lives, and four ghosts on you.',
	sizes: {
		least: smallestMaze,
		usual,
		offered: [
			smallestMaze,
			{width: 21, height: 15},
			usual,
			{width: 28, height: 31},
			{width: 45, height: 31},
			{width: 84, height: 44},
		],
	},
	options: ['maze'],
	theme: 'blocks',
	focus: 'board',
	steeringKeys: 'wasd',
	ranking: 'points',
	messages,
	transcript,
	clock: {
		period: state => (isBetweenRounds(state) ? lastLookPeriod : paceOf(state.level).period),
		waits: state => state.phase === 'ready',
	},
	start,
	step,
	outcome,
	age: state => state.elapsed / 1000,
	view,
	stats,
};
