import {plural} from '../../engine/text.js';
import {type CookieState, exitOf, futuresOf, isLost} from './game.js';

export const guide = [
	'Eat at least the Target number of cookies. When none is left, leave by the exit at the lower right.',
	'You lose if a ghost reaches you, or if the ghosts eat so many cookies that the Target is out of reach.',
	'Ghosts move only when you do, and they cross the inner walls.',
	'The Ghost ignores you. It goes up, then left, and on every tenth move it jumps anywhere. Next jump counts down to that.',
	'Spooky hunts you, but moves only on every second move.',
	'Par is the fewest moves that the solver found. Match it for three stars.',
];

export const greeting = ({target}: CookieState): string =>
	`Eat ${target} cookies, and dodge the ghosts. Leave by the exit when none is left.`;

export function advice(state: CookieState): string | undefined {
	if (state.ending) return undefined;
	if (futuresOf(state).every(isLost)) return 'Every step loses. z takes one back.';
	if (state.player.cell !== exitOf(state.board)) return undefined;
	return `${plural(state.cookies.count, 'cookie')} left before you can leave.`;
}
