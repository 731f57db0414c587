import {type Cell, clamp, type Point, pointOf, type Size} from '../../engine/geometry.js';
import type {WindowSize} from '../../terminal/window-size.js';
import type {Canvas, Scale} from './canvas.js';

/** One size that a picture can be drawn at. Lengths are in columns across, and in half rows down. */
export type Spacing = {
	/** The distance from cell to cell. */
	readonly pitch: Point;
	/** The room that the first and last cells need, on top of the distance between them. */
	readonly ends: Point;
	/** The margin that it would like on each side. */
	readonly margin: Point;
};

export type Sizes = {
	/** The largest first. */
	readonly spacings: readonly Spacing[];
	readonly scale: Scale;
};

/** The cells in view, and where they lie in a picture of `columns` by `rows`. */
export type Viewport = Size &
	WindowSize & {
		readonly left: number;
		readonly top: number;
		readonly scale: Scale;
		/** In pixels, the distance from cell to cell, and where the first cell in view begins. */
		readonly pitch: Point;
		readonly origin: Point;
	};

export const square = (side: number): Point => ({x: side, y: side});

const cellsIn = (room: WindowSize, {pitch, ends}: Spacing): Size => ({
	width: Math.floor((room.columns - ends.x) / pitch.x) + 1,
	height: Math.floor((room.rows * 2 - ends.y) / pitch.y) + 1,
});

/** The largest size at which the whole board fits, if it does at any. */
export const spacingFor = (board: Size, room: WindowSize, {spacings}: Sizes): Spacing | undefined =>
	spacings.find(spacing => {
		const {width, height} = cellsIn(room, spacing);
		return board.width <= width && board.height <= height;
	});

/** Scrolling redraws everything, so it waits until the player nears an edge, and centres him. */
function scroll(first: number | undefined, player: number, shown: number, total: number): number {
	const margin = Math.floor(shown / 4);
	const isInside =
		first !== undefined && player >= first + margin && player < first + shown - margin;
	return clamp(isInside ? first : player - Math.floor(shown / 2), 0, total - shown);
}

type Corner = Pick<Viewport, 'left' | 'top'>;

/** `last` is where the view was before. */
export function viewportOf(
	board: Size,
	player: Cell,
	room: WindowSize,
	sizes: Sizes,
	last?: Corner,
): Viewport {
	const {scale} = sizes;
	const spacing = spacingFor(board, room, sizes) ?? sizes.spacings.at(-1)!;
	const {pitch, ends, margin} = spacing;
	const most = cellsIn(room, spacing);
	const [width, height] = [clamp(most.width, 1, board.width), clamp(most.height, 1, board.height)];
	const needed = {x: (width - 1) * pitch.x + ends.x, y: (height - 1) * pitch.y + ends.y};
	const columns = Math.min(room.columns, needed.x + margin.x * 2);
	const rows = Math.min(room.rows, Math.ceil(needed.y / 2) + Math.ceil(margin.y / 2) * 2);
	const {x, y} = pointOf(board, player);
	return {
		width,
		height,
		columns,
		rows,
		left: scroll(last?.left, x, width, board.width),
		top: scroll(last?.top, y, height, board.height),
		scale,
		pitch: {x: pitch.x * scale, y: pitch.y * scale},
		// On a whole row, so that text can stand in a cell.
		origin: {
			x: ((columns - needed.x) >> 1) * scale,
			y: ((rows * 2 - needed.y + 1) >> 2) * 2 * scale,
		},
	};
}

/** The pixel at which a cell begins. It may be out of view. */
export function pixelOf(board: Size, {left, top, pitch, origin}: Viewport, cell: Cell): Point {
	const {x, y} = pointOf(board, cell);
	return {x: origin.x + (x - left) * pitch.x, y: origin.y + (y - top) * pitch.y};
}

/** A board on a canvas. */
export type Surface = {
	readonly canvas: Canvas;
	readonly board: Size;
	readonly viewport: Viewport;
	/** The character in the middle of a cell, which holds its symbol and any route through it. */
	middleOf(cell: Cell): [column: number, row: number];
};

/** `middle` is how far the middle of a cell is from the pixel at which it begins. */
export function surfaceOf(canvas: Canvas, board: Size, viewport: Viewport, middle: Point): Surface {
	function middleOf(cell: Cell) {
		const {x, y} = pixelOf(board, viewport, cell);
		return canvas.characterAt(x + middle.x, y + middle.y);
	}

	return {canvas, board, viewport, middleOf};
}

/** Visits the cells in view, and the ring around them that may reach into it. */
export function eachCell(
	board: Size,
	viewport: Viewport,
	visit: (cell: Cell, x: number, y: number) => void,
): void {
	const {left, top, width, height, pitch, origin} = viewport;
	const lastRow = Math.min(board.height - 1, top + height);
	const lastColumn = Math.min(board.width - 1, left + width);
	for (let row = Math.max(0, top - 1); row <= lastRow; row++) {
		const y = origin.y + (row - top) * pitch.y;
		for (let column = Math.max(0, left - 1); column <= lastColumn; column++)
			visit(row * board.width + column, origin.x + (column - left) * pitch.x, y);
	}
}

/** The floor is chequered, so that its cells can be counted. */
export const isOddCell = ({width}: Size, cell: Cell): boolean =>
	((cell % width) + Math.floor(cell / width)) % 2 === 1;
