import {pointOf} from '../../engine/geometry.js';
import type {Stats} from '../../engine/rules.js';
import type {Setup} from '../../engine/setup.js';
import {lines, plural} from '../../engine/text.js';
import type {CookieState} from '../pac-cookie/game.js';
import {isPatrol} from '../pac-cookie/ghosts.js';
import {advice as cookieAdvice} from '../pac-cookie/guide.js';
import {stats as cookieStats, jumpFigures} from '../pac-cookie/view.js';
import {messages, status} from '../pac-cookie/wording.js';
import {levelOf, levels} from './levels.js';
import {fieldLines} from './text.js';

export const guide = [
	'Every cookie must go. The stats say how many you must still eat yourself, and ghosts may eat the rest. Then leave by the exit, which is the gap in the border.',
	'You lose if a ghost reaches you, or if the ghosts eat a cookie that you needed.',
	'Ghosts move only when you do, and they pass through the inner walls. You cannot stand still, and a step into a wall is no move.',
	'Spooky rests on one move and hunts on the next. It steps to the cell closest to you as the crow flies; in a tie it prefers up, then right, then down. It never enters the exit, or the cell of another ghost.',
	'The Ghost ignores you. It goes up, then left, and from the top left corner it returns to the bottom right. On every tenth move it jumps to its landing cell. If it comes onto Spooky, Spooky steps off at once.',
	'Par is the fewest moves that can win. Match it for three stars. Undo and try again as often as you like.',
];

function goalOf({target, dealt}: CookieState): string {
	if (target === 0) return 'Clear all cookies, then take the exit. Ghosts may eat any of them.';
	if (target < dealt)
		return `Eat ${target} or more, leave none, then exit. Ghosts may eat ${dealt - target} for you.`;
	const cookies = ['the cookie', 'both cookies'][dealt - 1] ?? `all ${dealt} cookies`;
	return `Eat ${cookies}, then take the exit.`;
}

const tipFor = (setup: Setup) => levels[(levelOf(setup) ?? 0) - 1]?.tip;

/** The tip comes straight after the goal's first sentence, since a window may drop the rest. */
export function greeting(state: CookieState, setup: Setup): string {
	const tip = tipFor(setup);
	return tip ? goalOf(state).replace('.', `. ${tip}`) : goalOf(state);
}

/** Here the tip is first, so that a narrow window, which began with the goal, shows it too. */
export function reminder(state: CookieState, setup: Setup): string {
	if (state.cookies.count === 0) return messages.cleared;
	return `${tipFor(setup) ?? ''} ${goalOf(state)}`.trimStart();
}

export function advice(state: CookieState): string | undefined {
	const {ending, score, target, cookies, moves} = state;
	const hasEnough = !ending && moves > 0 && score >= target && cookies.count > 0;
	return (
		cookieAdvice(state) ??
		(hasEnough ? `${plural(cookies.count, 'cookie')} must still go.` : undefined)
	);
}

export function stats(state: CookieState): Stats {
	const {score, target, dealt, cookies, moves} = state;
	return {
		...cookieStats(state),
		figures: [
			['You must eat', Math.max(0, target - score)],
			['Cookies left', cookies.count],
			['Moves', moves],
			...jumpFigures(state),
		],
		summary: [
			['Moves', moves],
			['You ate', `${score} of ${dealt}`],
		],
	};
}

export function opening(state: CookieState): string {
	const {board, target, ghosts} = state;
	const landing = ghosts.find(isPatrol)?.landing;
	const fields = fieldLines(target, landing === undefined ? undefined : pointOf(board, landing));
	const goal = 'Eat at least the target, leave no cookie on the board, and then take the exit.';
	return lines([goal, ...fields, '']) + status(state);
}
