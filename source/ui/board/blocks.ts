import {offsets, type Point} from '../../engine/geometry.js';
import {palette} from '../palette.js';
import type {Canvas} from './canvas.js';
import type {Figure} from './figure.js';

const mouths = {right: ' <', left: '> ', up: '\\/', down: '/\\'};

const disc = (radius: number) => (x: number, y: number) => Math.hypot(x, y) <= radius;

/** A disc with a wedge cut out of the side that it faces. */
const pacMan = (facing: Point) => (x: number, y: number) => {
	const ahead = x * facing.x + y * facing.y;
	const across = Math.abs(x * facing.y + y * facing.x);
	// The jaws reach a little further, or the smallest sprite would have none.
	return disc(ahead > 0 ? 1.1 : 1)(x, y) && across > (ahead + 0.3) * 0.6;
};

/** A dome, with a hem of separate feet. */
const ghost = (scale: number) => (x: number, y: number) => {
	if (y < 0) return disc(1)(x, y);
	const fromEdge = Math.floor((1 - Math.abs(x)) * scale);
	return y < 1 - 1 / scale || fromEdge % 2 === 0;
};

function drawGhost(canvas: Canvas, {kind, letter, hue}: Figure): void {
	const {solid, tile} = palette[hue];
	const eye = kind === 'ghost' ? '•' : '~';
	const face = letter + (kind === 'ghost' ? '"' : '~');
	if (canvas.scale > 2) {
		canvas.shape(ghost(canvas.scale), solid);
		canvas.write(`${eye}  ${eye}`, tile, -1).write(`${letter} `, tile, 0, 1);
	} else if (canvas.scale === 2) {
		// One style for the whole ghost saves a fifth of a move's bytes.
		canvas.cutOut(ghost(2), solid).write(face, solid.inverse);
	} else {
		canvas.write(face, tile);
	}
}

/** Solid walls and round cookies. */
export function drawBlocks(canvas: Canvas, figure: Figure): void {
	const {text, solid, tile} = palette[figure.hue];
	const {scale} = canvas;
	switch (figure.kind) {
		case 'player':
			if (scale === 1) canvas.write(mouths[figure.facing], tile);
			else canvas.shape(pacMan(offsets[figure.facing]), solid);
			break;
		case 'ghost':
		case 'frightened':
			drawGhost(canvas, figure);
			break;
		case 'eyes':
			canvas.write('oo', text);
			break;
		case 'wall':
			canvas.fill('█', solid);
			break;
		case 'door':
			canvas.write('─'.repeat(scale * 2), text, 1 - scale);
			break;
		case 'exit':
			canvas.fill('░', text);
			break;
		case 'power':
			if (scale === 1) canvas.write('●', text);
			else canvas.shape(disc(0.8), text);
			break;
		case 'cookie':
			canvas.write(scale === 1 ? '•' : '●', text);
			break;
		case 'unvisited':
			canvas.write('·', text);
			break;
		case 'floor':
			break;
	}
}
