import {type Board, Tile} from '../../engine/board.js';
import type {Canvas} from './canvas.js';
import {Colour} from '../colours.js';
import {eachCell, type Viewport} from './viewport.js';

export type WallColours = readonly [line: Colour, fill: Colour];

/** One for each level, in turn. */
export const wallColours: readonly WallColours[] = [
	[Colour.blue, Colour.darkBlue],
	[Colour.violet, Colour.darkViolet],
	[Colour.teal, Colour.darkTeal],
	[Colour.rust, Colour.shadow],
	[Colour.lime, Colour.shadow],
	[Colour.rose, Colour.darkViolet],
];

type Options = {
	readonly colours: WallColours;
	readonly door: Colour;
	/** How far the middle of a cell is from where it begins. */
	readonly inset: number;
};

/** A wall is a line through the middles of its cells. A block of them is outlined and filled. */
export function drawWalls(
	canvas: Canvas,
	board: Board,
	viewport: Viewport,
	{colours: [line, fill], door, inset}: Options,
): void {
	const {width, height, tiles} = board;
	const {pitch} = viewport;
	const isSolid = (x: number, y: number) =>
		x >= 0 && x < width && y >= 0 && y < height && tiles[y * width + x]! >= Tile.door;
	/** Whether the square from this cell to the one below and to the right of it is all wall. */
	const isBlock = (x: number, y: number) =>
		isSolid(x, y) && isSolid(x + 1, y) && isSolid(x, y + 1) && isSolid(x + 1, y + 1);

	eachCell(board, viewport, (cell, cellLeft, cellTop) => {
		if (tiles[cell]! < Tile.door) return;
		const [x, y] = [cell % width, Math.floor(cell / width)];
		const [left, top] = [cellLeft + inset, cellTop + inset];
		const isDoor = tiles[cell] === Tile.door;
		const lineTo = (other: number) => (isDoor || tiles[other] === Tile.door ? door : line);
		const [here, above, before] = [isBlock(x, y), isBlock(x, y - 1), isBlock(x - 1, y)];
		const [up, right, down, back] = [
			isSolid(x, y - 1),
			isSolid(x + 1, y),
			isSolid(x, y + 1),
			isSolid(x - 1, y),
		];

		if (here) canvas.fill(left + 1, top + 1, pitch - 1, pitch - 1, fill);
		if (right) canvas.fill(left + 1, top, pitch - 1, 1, here && above ? fill : lineTo(cell + 1));
		if (down)
			canvas.fill(left, top + 1, 1, pitch - 1, here && before ? fill : lineTo(cell + width));

		// A corner without its tip looks round. A wall that stands alone must not look like a dot.
		const isCorner = up !== down && back !== right;
		if (!(up || right || down || back) && pitch > 2)
			canvas.fill(left - 1, top - 1, 3, 3, lineTo(cell));
		else if (here && above && before && isBlock(x - 1, y - 1)) canvas.pixel(left, top, fill);
		else if (!isCorner || pitch < 4) canvas.pixel(left, top, lineTo(cell));
	});
}
