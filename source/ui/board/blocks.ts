import {hasColour, palette} from '../palette.js';
import type {Canvas} from './canvas.js';
import type {Subject} from './subject.js';
import {pacMan} from './pac-man.js';

/** In the smallest cell, the player's body is a patch of colour, or else of blocks. */
const mouths = hasColour
	? {right: ' <', left: '> ', up: '\\/', down: '/\\'}
	: {right: '█<', left: '>█', up: '▙▟', down: '▛▜'};

const disc = (radius: number) => (x: number, y: number) => Math.hypot(x, y) <= radius;

/** A dome, with a hem of separate feet. */
const ghost = (scale: number) => (x: number, y: number) => {
	if (y < 0) return disc(1.03)(x, y);
	const fromEdge = Math.floor((1 - Math.abs(x)) * (scale === 2 ? 4 : scale));
	return y < 1 - 1 / scale || fromEdge % 2 === 0;
};

function drawGhost(canvas: Canvas, {kind, letter, hue}: Subject): void {
	const {solid, tile} = palette[hue];
	const isAfraid = kind === 'frightened';
	if (canvas.scale > 2) {
		canvas.shape(ghost(canvas.scale), solid);
		const eye = isAfraid ? '~' : '●';
		canvas.write(eye, tile, -1).write(eye, tile, 2).write(letter, tile, 0, 1);
	} else if (canvas.scale === 2) {
		canvas.shape(ghost(2), solid);
		canvas.write(isAfraid ? '~~' : 'oo', tile).write(`${letter} `, tile, 0, 1);
	} else {
		canvas.write(letter + (isAfraid ? '~' : '"'), tile);
	}
}

/** Solid walls and round cookies. */
export function drawBlocks(canvas: Canvas, subject: Subject): void {
	const {text, solid, tile} = palette[subject.hue];
	const {scale} = canvas;
	switch (subject.kind) {
		case 'player':
			if (scale === 1) canvas.write(mouths[subject.facing], tile);
			else canvas.shape(pacMan(scale, subject.facing), solid);
			break;
		case 'ghost':
		case 'frightened':
			drawGhost(canvas, subject);
			break;
		case 'eyes':
			canvas.write(scale > 2 ? 'O  O' : 'oo', text, scale > 2 ? -1 : 0);
			break;
		case 'wall':
			// With no colour, a piece would melt into a solid wall.
			canvas.fill(hasColour ? '█' : '▒', solid);
			break;
		case 'door':
			canvas.write('─'.repeat(scale * 2), text, 1 - scale);
			break;
		case 'exit':
			canvas.fill('░', text);
			break;
		case 'power':
			if (scale === 1) canvas.write('●', text);
			else canvas.shape(disc(scale === 2 ? 0.85 : 0.8), text);
			break;
		case 'cookie':
			if (scale > 3 && hasColour)
				canvas.shape(disc(0.5), text).write('• ', tile).write(' •', tile, 0, 1);
			else canvas.write(scale === 1 ? '•' : '●', text);
			break;
		case 'unvisited':
			canvas.write(scale > 2 ? '•' : '·', text);
			break;
		case 'floor':
			break;
	}
}
