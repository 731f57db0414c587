import type {Rules} from '../../engine/rules.js';
import {type ArcadeEvent, isBetweenRounds, step} from './game.js';
import {greeting, guide} from './guide.js';
import {smallestMaze} from './lattice.js';
import {paceOf} from './levels.js';
import {type ArcadeState, start} from './state.js';
import {progress, stats, view} from './view.js';
import {message, outcome, transcript} from './wording.js';

const usual = {width: 27, height: 19};

/** Long enough to see what ended a round, and to let go of the keys before the next. */
const lastLookPeriod = 1000;

export const arcade: Rules<ArcadeState, ArcadeEvent> = {
	title: 'Arcade',
	boards: {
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
		takesMaze: true,
		options: [],
	},
	ranking: 'points',
	start,
	step,
	outcome,
	age: state => state.elapsed / 1000,
	view,
	screen: {
		blurb: 'Clear the maze in real time. Three lives, and four ghosts on you.',
		greeting,
		guide,
		theme: 'blocks',
		focus: 'board',
		steeringKeys: 'wasd',
		message,
		stats,
		progress,
	},
	transcript,
	clock: {
		period: state => (isBetweenRounds(state) ? lastLookPeriod : paceOf(state.level).period),
		moveTime: state => paceOf(state.level).period,
		waits: state => state.phase === 'ready',
	},
};
