import {palette} from '../palette.js';
import type {Canvas} from './canvas.js';
import type {Subject} from './subject.js';

/** The handouts' own symbols, in colour. */
export function drawLetters(canvas: Canvas, {kind, letter, hue}: Subject): void {
	const {text, solid, tile} = palette[hue];
	const isLarge = canvas.scale > 1;
	if (kind === 'player' || kind === 'ghost' || kind === 'frightened') {
		if (canvas.scale > 2) {
			canvas.write('▄▄▄▄▄', solid, -2, -1).write('▀▀▀▀▀', solid, -2, 1);
			canvas.write(`  ${letter}  `, tile, -2);
		} else {
			canvas.write(isLarge ? ` ${letter} ` : letter, tile, isLarge ? -1 : 0);
		}
	} else if (kind === 'wall') {
		if (isLarge) canvas.fill(' ', tile).write(letter, tile.whiteBright);
		else canvas.write(letter, text);
	} else if (canvas.scale > 2 && (kind === 'cookie' || kind === 'power')) {
		// A bare letter would be lost in so large a cell.
		canvas.write(` ${letter} `, tile, -1);
	} else if (letter !== ' ') {
		canvas.write(letter, kind === 'unvisited' ? text : text.bold);
	}
}
