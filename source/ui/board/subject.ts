import type {Direction} from '../../engine/geometry.js';
import type {GhostPiece, Ground, PlayerPiece, View} from '../../engine/view.js';
import {palette} from '../palette.js';

/** All that a theme needs to draw one cell. */
export type Subject = {readonly letter: string; readonly hue: keyof typeof palette} & (
	| {readonly kind: Ground | 'ghost' | 'frightened' | 'eyes'}
	| {readonly kind: 'player'; readonly facing: Direction}
);

const groundHues: Record<Ground, Subject['hue']> = {
	floor: 'gray',
	unvisited: 'gray',
	wall: 'blue',
	door: 'pink',
	exit: 'green',
	cookie: 'brown',
	power: 'orange',
};

export const groundSubject = ({letters}: View, kind: Ground): Subject => ({
	kind,
	letter: letters[kind] ?? ' ',
	hue: groundHues[kind],
});

export function pieceSubject(piece: PlayerPiece | GhostPiece): Subject {
	const {letter} = piece;
	if ('facing' in piece) return {kind: 'player', letter, hue: 'yellow', facing: piece.facing};
	if (piece.mood === 'hunting') return {kind: 'ghost', letter, hue: piece.tint};
	if (piece.mood === 'eaten') return {kind: 'eyes', letter, hue: 'gray'};
	// The flash changes the shape too, for terminals with no colour.
	return piece.mood === 'edible'
		? {kind: 'frightened', letter, hue: 'sky'}
		: {kind: 'ghost', letter, hue: 'gray'};
}
