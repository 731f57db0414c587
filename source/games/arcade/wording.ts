import {Command, steering} from '../../engine/commands.js';
import type {Outcome, Transcript} from '../../engine/rules.js';
import {lines} from '../../engine/text.js';
import {letterRows} from '../../engine/view.js';
import {type ArcadeEvent, directionAsked} from './game.js';
import {type ArcadeState, captorOf} from './state.js';
import {safeTicks, view} from './view.js';

export const guide = [
	'Eat every cookie to reach the next level, and score all that you can. A ghost that catches you takes a life.',
	'You keep moving. Press a turn early, and it is taken at the next opening.',
	'A power cookie turns the ghosts blue. Eat them before they stop flashing.',
	'Fruit comes twice a level, where you start. 5000 points win an extra life.',
	'Ghosts are slow in a tunnel. They all turn round when they start or stop chasing you. The Chaser speeds up when few cookies are left.',
];

export const greeting = ({arena}: ArcadeState): string =>
	arena.cookies.count === 0 ? 'No cookies here: just dodge the ghosts.' : 'Ready!';

const gameOver = 'Game over!';

export function message(event: ArcadeEvent): string {
	switch (event.type) {
		case 'power':
			return 'Power cookie! Eat the ghosts!';
		case 'cleared':
			return 'Level cleared!';
		case 'ready':
			return 'Ready!';
		case 'extraLife':
			return 'Extra life!';
		case 'fruit':
			return `${event.name} for ${event.points} points!`;
		case 'ateFruit':
			return `${event.name} eaten: ${event.points} points!`;
		case 'ateGhost':
			return `Ghost eaten: ${event.points} points!`;
		case 'caught':
			return `${event.by} caught you!`;
	}
}

export function outcome(state: ArcadeState): Outcome | undefined {
	if (state.phase !== 'over') return undefined;
	const reason = `${captorOf(state)!.name} caught you on level ${state.level}.`;
	return {won: false, headline: gameOver, reason, result: state.score};
}

function status(state: ArcadeState): string {
	const {score, lives, level, cookies} = state;
	const power = safeTicks(state);
	const figures = `Score: ${score}  Lives: ${lives}  Level: ${level}  Cookies: ${cookies.count}`;
	// Nothing can flash here, so the ticks of power that are left are counted down.
	return lines([
		power > 0 ? `${figures}  Power: ${power}` : figures,
		...letterRows(view(state)),
		'',
	]);
}

export const transcript: Transcript<ArcadeState, ArcadeEvent> = {
	prompt: 'Next tick (u/d/l/r, or . to keep going): ',
	read: line =>
		line === Command.wait || Object.hasOwn(steering, line) ? (line as Command) : undefined,
	spell: (state, command) =>
		command === Command.menu ? [] : [Command[directionAsked(state, command) ?? 'wait']],
	opening: state =>
		lines([
			`${state.arena.cookies.count > 0 ? 'Eat every cookie' : 'Dodge the ghosts'}. You are P, and each line is one tick.`,
			'A ghost in capitals is dangerous; a power cookie O makes the ghosts edible.',
			'',
		]) + status(state),
	report: ({state, events}, notes) => lines([...events.map(message), ...notes]) + status(state),
	invalid: state => `Invalid move: enter u, d, l, r or a full stop.\n${status(state)}`,
	parting: '',
	closing: ({phase, score, level}) =>
		lines([
			...(phase === 'over' ? [gameOver] : []),
			`Level reached: ${level}`,
			`Final score: ${score}`,
		]),
	figures: state => ({
		score: state.score,
		lives: state.lives,
		level: state.level,
		power: safeTicks(state),
		cookiesLeft: state.cookies.count,
	}),
};
