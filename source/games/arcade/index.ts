import type {Rules} from '../../engine/rules.js';
import {paceOf} from './editions.js';
import {type ArcadeEvent, step} from './game.js';
import {smallestMaze} from './generator.js';
import {atSpeed, speedOption} from './speed.js';
import {type ArcadeState, start} from './state.js';
import {interludeOf, progress, stats, view} from './view.js';
import {greeting, guide, message, outcome, transcript} from './wording.js';

const usual = {width: 27, height: 19};

/** Long enough to see what ended a round, and to let go of the keys before the next. */
const interludeTime = 1500;

function holdTime(state: ArcadeState): number {
	const interlude = interludeOf(state);
	if (interlude === 'meal') return state.edition.mealTime;
	return interlude ? interludeTime : 0;
}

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
		options: [speedOption],
	},
	ranking: 'points',
	start,
	step,
	outcome,
	age: state => state.elapsed / 1000,
	view,
	screen: {
		blurb: ['Clear the maze in real time.', 'Three lives, and four ghosts on you.'],
		greeting,
		guide,
		theme: 'blocks',
		focus: 'board',
		hidesCommands: true,
		steeringKeys: 'wasd',
		message,
		stats,
		progress,
	},
	transcript,
	clock: {
		period: state => atSpeed(state.setup, paceOf(state).period + holdTime(state)),
		moveTime: state => atSpeed(state.setup, paceOf(state).period),
		waits: state => state.phase === 'ready',
	},
};
