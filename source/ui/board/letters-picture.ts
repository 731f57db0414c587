import {type Cell, type Point, pointOf} from '../../engine/geometry.js';
import {type GhostPiece, type Ground, isCaptor} from '../../engine/view.js';
import {hasFullFont, Colour} from '../colours.js';
import {Canvas} from './canvas.js';
import {markLooks} from './marks.js';
import type {Picture} from './picture.js';
import {eachCell, pixelOf} from './viewport.js';

const groundInks: Record<Ground, Colour> = {
	floor: Colour.none,
	exit: Colour.none,
	unvisited: Colour.gray,
	wall: Colour.blue,
	door: Colour.rose,
	cookie: Colour.brown,
	power: Colour.orange,
};

/** A ghost's letter and its tile. Eaten, it has no tile. */
function coloursOf({mood, tint}: GhostPiece): [ink: Colour, tile?: Colour] {
	if (mood === 'hunting') return [tint === 'red' ? Colour.white : Colour.black, Colour[tint]];
	if (mood === 'eaten') return [Colour.gray];
	return mood === 'edible' ? [Colour.white, Colour.edible] : [Colour.black, Colour.gray];
}

/** The handouts' own symbols, each in the middle of its cell, on the terminal's own background. */
export const lettersPicture: Picture = {
	pitches: [8, 6, 4, 2],
	// The outer cells may lose the edge of a mark, but no more.
	ends: pitch => ({x: pitch + 1, y: pitch > 4 ? 6 : 2}),
	margin: pitch => (pitch > 2 ? 1 : 0),

	draw({view, marks}, cells) {
		// Large tiles reach a row above their symbols.
		const viewport =
			cells.pitch > 4 ? {...cells, origin: {...cells.origin, y: cells.origin.y + 2}} : cells;
		const {board, player, ghosts, letters} = view;
		const {pitch} = viewport;
		const half = pitch / 2;
		const canvas = new Canvas(viewport.columns, viewport.rows);

		/** Colours the symbol's place, and `reach` pixels to each side: one less above and below. */
		function patch({x, y}: Point, reach: number, colour: Colour, more = {x: 0, y: 0}) {
			const rise = hasFullFont ? Math.max(0, reach - 1) : 0;
			canvas.fill(
				x + half - reach,
				y - rise,
				reach * 2 + 1 + more.x,
				rise * 2 + 2 + more.y,
				colour,
			);
		}

		const placeOf = (cell: Cell) => pixelOf(viewport, pointOf(board, cell));
		const isWall = (cell: Cell) => cell < board.tiles.length && view.groundAt(cell) === 'wall';
		const tints = new Map(marks.map(({cell, kind}) => [cell, markLooks[kind]]));

		eachCell(board, viewport, (cell, x, y) => {
			if (pitch === 2 || !isWall(cell)) return;
			const joinsRight = (cell + 1) % board.width !== 0 && isWall(cell + 1);
			const joinsDown = isWall(cell + board.width);
			patch({x, y}, half - 1, Colour.brick, {x: joinsRight ? pitch : 0, y: 0});
			if (joinsDown)
				patch({x, y}, half - 1, Colour.brick, {
					x: joinsRight && isWall(cell + board.width + 1) ? pitch : 0,
					y: pitch,
				});
		});
		for (const [cell, {tint}] of tints) patch(placeOf(cell), half, tint);

		eachCell(board, viewport, (cell, x, y) => {
			const ground = view.groundAt(cell);
			const isOnColour = tints.has(cell) || (ground === 'wall' && pitch > 2);
			if (letters[ground] !== ' ')
				canvas.write(letters[ground]!, x + half, y, isOnColour ? Colour.white : groundInks[ground]);
		});

		function drawPiece(cell: Cell, letter: string, [ink, tile]: [Colour, Colour?]) {
			const place = placeOf(cell);
			if (tile !== undefined) patch(place, half - 1, tile);
			canvas.write(letter, place.x + half, place.y, ink);
		}

		if (view.fruit) drawPiece(view.fruit.cell, view.fruit.letter, [Colour.black, Colour.green]);
		for (const ghost of ghosts) drawPiece(ghost.cell, ghost.letter, coloursOf(ghost));
		drawPiece(player.cell, player.letter, [Colour.black, Colour.yellow]);

		for (const [cell, {brackets}] of tints) {
			const {x, y} = placeOf(cell);
			canvas.write(brackets[0]!, x, y, Colour.white);
			canvas.write(brackets[1]!, x + pitch, y, Colour.white);
		}

		// A ghost that has caught the player stands beside him, so that both are seen.
		for (const ghost of ghosts.filter(each => isCaptor(each, view))) {
			const {x, y} = placeOf(ghost.cell);
			canvas.write(ghost.letter, x + half + 1, y, ...coloursOf(ghost));
		}

		return canvas;
	},
};
