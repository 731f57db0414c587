import {stepFrom} from '../../engine/board.js';
import type {Theme} from '../../engine/rules.js';
import type {MenuState} from './game.js';

export const guide = [
	'Eat every cookie in as few moves as you can. You cannot lose.',
	'Turn Left and Turn Right are free. Move goes one cell the way that PacMan faces, and counts even if he is blocked.',
	'His symbol is his open mouth: > faces left, V up, < right and ^ down. The arrow beside Move shows the way too.',
	'Par is the fewest moves that the solver found. Match it for three stars.',
];

export function greeting({board, cell, facing, cookies}: MenuState, theme: Theme): string {
	const way = `faces ${facing}${stepFrom(board, cell, facing) === undefined ? ', so turn first' : ''}.`;
	if (cookies.count === 0) return `No cookies here: just wander. PacMan ${way}`;
	return theme === 'letters'
		? `Eat every O. > is PacMan's open mouth. He ${way}`
		: `Eat every cookie. PacMan ${way}`;
}
