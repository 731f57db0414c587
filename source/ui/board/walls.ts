import {type Board, Tile} from '../../engine/board.js';
import {type Cell, cellAt, type Point, pointOf} from '../../engine/geometry.js';
import type {View} from '../../engine/view.js';
import {Colour} from '../colours.js';
import type {Canvas} from './canvas.js';
import {eachCell, type Viewport} from './viewport.js';

type WallColours = readonly [line: Colour, fill: Colour];

/** One for each level, in turn. All are darker than any ghost. */
const levelColours: readonly WallColours[] = [
	[Colour.blue, Colour.darkBlue],
	[Colour.violet, Colour.darkViolet],
	[Colour.teal, Colour.darkTeal],
	[Colour.rust, Colour.otherFloor],
	[Colour.moss, Colour.otherFloor],
	[Colour.plum, Colour.darkViolet],
];

/** While this is so the walls fade, and nothing else on the board is blue. */
export const hasEdibleGhost = ({ghosts}: View): boolean =>
	ghosts.some(({mood}) => mood === 'edible' || mood === 'flashing');

export function wallColoursOf(view: View, areLit: boolean): WallColours {
	if (hasEdibleGhost(view)) return [Colour.slate, Colour.otherFloor];
	const [line, fill] = levelColours[((view.level ?? 1) - 1) % levelColours.length]!;
	return [areLit ? Colour.white : line, fill];
}

/** In a maze a wall is a line through the middles of its cells. A block of them is outlined and filled. */
export function drawLineWalls(
	canvas: Canvas,
	board: Board,
	viewport: Viewport,
	[line, fill]: WallColours,
): void {
	const {width, height, tiles} = board;
	const thick = viewport.scale;
	const pitch = viewport.pitch.x;
	const rest = pitch - thick;
	const isSolid = (x: number, y: number) =>
		x >= 0 && x < width && y >= 0 && y < height && tiles[y * width + x]! >= Tile.door;
	/** Whether the square from this cell to the one below and to the right of it is all wall. */
	const isBlock = (x: number, y: number) =>
		isSolid(x, y) && isSolid(x + 1, y) && isSolid(x, y + 1) && isSolid(x + 1, y + 1);

	eachCell(board, viewport, (cell, left, top) => {
		if (tiles[cell]! < Tile.door) return;
		const [x, y] = [cell % width, Math.floor(cell / width)];
		const isDoor = tiles[cell] === Tile.door;
		const lineTo = (other: number) =>
			isDoor || tiles[other] === Tile.door ? Colour.dimPink : line;
		const [here, above, before] = [isBlock(x, y), isBlock(x, y - 1), isBlock(x - 1, y)];
		const [up, right, down, back] = [
			isSolid(x, y - 1),
			isSolid(x + 1, y),
			isSolid(x, y + 1),
			isSolid(x - 1, y),
		];

		if (here) canvas.fill(left + thick, top + thick, rest, rest, fill);
		if (right) canvas.fill(left + thick, top, rest, thick, here && above ? fill : lineTo(cell + 1));
		if (down)
			canvas.fill(left, top + thick, thick, rest, here && before ? fill : lineTo(cell + width));

		const isInside = here && above && before && isBlock(x - 1, y - 1);
		canvas.fill(left, top, thick, thick, isInside ? fill : lineTo(cell));
		// A corner without its tip looks round. A wall that stands alone must not look like a dot.
		if (up !== down && back !== right && pitch > 3)
			canvas.fill(left + (back ? thick - 1 : 0), top + (up ? thick - 1 : 0), 1, 1, Colour.black);
		else if (!(up || right || down || back) && pitch > 2)
			canvas.fill(left - 1, top - 1, thick + 2, thick + 2, lineTo(cell));
	});
}

/** A cell and the eight around it. */
const around = [-1, 0, 1].flatMap(y => [-1, 0, 1].map(x => ({x, y})));

/** In a turn-based game a wall fills its cell, and has a bright edge wherever it meets the floor. */
export function drawSolidWall(canvas: Canvas, view: View, cell: Cell, at: Point, pitch: number) {
	const {board} = view;
	const thick = canvas.scale;
	const here = pointOf(board, cell);
	canvas.fill(at.x, at.y, pitch, pitch, Colour.navy);
	for (const side of around) {
		const [x, y] = [here.x + side.x, here.y + side.y];
		const isOnBoard = x >= 0 && x < board.width && y >= 0 && y < board.height;
		if (!isOnBoard || view.groundAt(cellAt(board, x, y)) === 'wall') continue;
		const [left, top] = [side.x > 0 ? pitch - thick : 0, side.y > 0 ? pitch - thick : 0];
		canvas.fill(
			at.x + left,
			at.y + top,
			side.x ? thick : pitch,
			side.y ? thick : pitch,
			Colour.blue,
		);
	}
}
