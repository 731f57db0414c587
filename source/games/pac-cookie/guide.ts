import {plural} from '../../engine/text.js';
import {type CookieState, futuresOf, isLost} from './game.js';

export const guide = [
	'Every cookie must go, and you must eat at least the Target number yourself. Then leave by the exit at the lower right.',
	'You lose if a ghost reaches you, or if the ghosts eat so many cookies that the Target is out of reach.',
	'Ghosts move only when you do, and they cross the inner walls.',
	'The Ghost ignores you. It goes up, then left, and from the top left corner it returns to the bottom right. On every tenth move it jumps anywhere. Next jump counts down to that.',
	'Spooky hunts you, but moves only on every second move.',
	'Par is the fewest moves that the solver found. Match it for three stars.',
];

export const greeting = ({target}: CookieState): string =>
	`Clear all cookies, then take the exit. Eat at least ${target} yourself.`;

export function advice(state: CookieState): string | undefined {
	if (state.ending) return undefined;
	if (futuresOf(state).every(isLost)) return 'Every step loses. z takes one back.';
	if (state.player.cell !== state.exit) return undefined;
	return `${plural(state.cookies.count, 'cookie')} must go. Then come back.`;
}
