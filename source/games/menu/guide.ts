import {stepFrom} from '../../engine/board.js';
import type {Theme} from '../../engine/rules.js';
import type {MenuState} from './game.js';
import {mouths} from './view.js';

export const guide = [
	'Eat every cookie in as few moves as you can. You cannot lose.',
	'Turn Left and Turn Right are free. Move goes one cell the way that PacMan faces, and counts even if he is blocked.',
	'His symbol is his open mouth: > faces left, V up, < right and ^ down. The arrow beside Move shows the way too.',
	'Par is the fewest moves that the solver found. Match it for three stars.',
];

export function greeting({board, cell, facing, cookies}: MenuState, theme: Theme): string {
	const keys = '←→ turn, Enter moves, wasd steer.';
	if (cookies.count === 0) return `${keys} No cookies here: just wander.`;
	if (theme === 'letters')
		return `${keys} Eat every O. ${mouths[facing]} is your mouth, facing ${facing}.`;
	const isBlocked = stepFrom(board, cell, facing) === undefined;
	return `${keys} Eat every cookie.${isBlocked ? ' Turn first.' : ''}`;
}
