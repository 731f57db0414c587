import type {ArcadeState} from './state.js';

export const guide = [
	'Eat every cookie to reach the next level, and score all that you can. A ghost that catches you takes a life.',
	'You keep moving. Press a turn early, and it is taken at the next opening.',
	'A power cookie turns the ghosts blue. Eat them before they stop flashing.',
	'Fruit comes twice a level, where you start. 5000 points win an extra life.',
	'Ghosts are slow in a tunnel. They all turn round when they start or stop chasing you. The Chaser speeds up when few cookies are left.',
];

export const greeting = ({arena}: ArcadeState): string =>
	arena.cookies.count === 0 ? 'No cookies here: just dodge the ghosts.' : 'Ready!';
