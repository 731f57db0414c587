import {Command, facingAfter, isStep, steering} from '../../engine/commands.js';
import type {Outcome, Transcript} from '../../engine/rules.js';
import {lines, plural} from '../../engine/text.js';
import {letterRows} from '../../engine/view.js';
import {captorOf, type CookieEvent, type CookieState} from './game.js';
import {isPatrol} from './ghosts.js';
import {movesToJump, view} from './view.js';

const ouch = 'Ouch!';
const win = 'Congratulations! You win!';
const loss = 'You lose!';

export const messages = {
	ouch,
	jump: 'The Ghost jumped!',
	target: 'Target reached! Now clear the board.',
	cleared: 'No cookies left: run for the exit!',
};

export function outcome(state: CookieState): Outcome | undefined {
	const {ending, score, moves} = state;
	if (ending === undefined) return undefined;
	if (ending === 'escaped') {
		return {
			won: true,
			headline: win,
			reason: `You escaped with ${plural(score, 'cookie')}.`,
			result: moves,
		};
	}

	const captor = captorOf(state);
	const reason = captor
		? `${isPatrol(captor) ? 'The ' : ''}${captor.name} ate you.`
		: 'A ghost ate a cookie that you needed.';
	return {won: false, headline: loss, reason};
}

export const status = (state: CookieState) =>
	`Score: ${state.score}\nRemaining Cookies: ${state.cookies.count}\n\n` +
	`${letterRows(view(state)).join('\n\n')}\n\n`;

export const complaint = 'Invalid move!';

export const transcript: Transcript<CookieState, CookieEvent> = {
	prompt: 'How do you want to move? (u/d/l/r): ',
	read: line => (Object.hasOwn(steering, line) ? (line as Command) : undefined),
	spell: ({player}, command) =>
		isStep(command) ? [Command[facingAfter(player.facing, command)]] : [],
	opening: state =>
		lines([
			'Welcome to Pac-Cookie!',
			'',
			`Your goal is to eat all remaining cookies (at least ${state.target}) - before you escape!`,
			'But, beware the not-so-friendly ghosts...',
			'They will eat the cookies... and YOU!',
			'',
			"Ready to play? Let's go!",
			'',
		]) + status(state),
	report: ({state, events}, notes) =>
		lines(events.some(({type}) => type === 'ouch') ? [ouch, ...notes] : notes) + status(state),
	invalid: state => `${complaint}\n${status(state)}`,
	parting: '',
	closing(state) {
		const score = `Final score: ${state.score}`;
		if (state.ending === undefined) return lines([score]);
		return lines(state.ending === 'escaped' ? [win, score] : [loss]);
	},
	figures: state => ({
		moves: state.moves,
		score: state.score,
		target: state.target,
		cookiesLeft: state.cookies.count,
		nextJump: movesToJump(state) ?? null,
	}),
};
