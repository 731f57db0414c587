import {type Cell, clamp, pointOf} from '../../engine/geometry.js';
import type {Piece, View} from '../../engine/view.js';
import type {Canvas} from './canvas.js';
import {Colour} from '../colours.js';
import type {TickProgress} from './motion.js';
import type {Picture} from './picture.js';
import {pixelOf, type Viewport} from './viewport.js';

/** A word or some points, written on the board. */
type Caption = {
	readonly text: string;
	readonly cell: Cell;
	readonly colour: Colour;
	/** The pieces that it should not hide. */
	readonly avoids: readonly Piece[];
};

type Surface = {readonly view: View; readonly viewport: Viewport; readonly picture: Picture};

/** Writes just above a cell, or else below it, clear of the sprite that is there. */
export function writeCaption(canvas: Canvas, {text, cell, colour, avoids}: Caption, on: Surface) {
	const {view, viewport, picture} = on;
	const {pitch} = viewport;
	const placeOf = (each: Cell) => pixelOf(viewport, pointOf(view.board, each));
	const {x, y} = placeOf(cell);
	const middle = x + (picture.ends(pitch).x >> 1);
	const left = clamp(middle - (text.length >> 1), 0, Math.max(0, canvas.columns - text.length));

	const rows = [((y - pitch + 1) & ~1) - 2, (y + pitch + 1) & ~1];
	const inView = rows.filter(row => row >= 0 && row < canvas.rows * 2);
	const isClear = (row: number) =>
		avoids
			.map(piece => placeOf(piece.cell))
			.every(at => Math.abs(at.y - row) > pitch || Math.abs(at.x - x) > text.length / 2 + pitch);
	canvas.write(text, left, inView.find(isClear) ?? inView[0] ?? y, colour, Colour.black);
}

export function captionOf(
	view: View,
	label?: string,
	progress?: TickProgress,
): Caption | undefined {
	const {player, ghosts} = view;
	if (label) return {text: ` ${label} `, cell: player.cell, colour: Colour.yellow, avoids: ghosts};
	// Points show once the player is seen to win them.
	const {prize} = progress && progress.moved < 1 ? progress.from : view;
	return prize && {text: String(prize.points), cell: prize.cell, colour: Colour.cyan, avoids: []};
}
