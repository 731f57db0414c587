import {type Cell, clamp, type Point, pointOf, type Size} from '../../engine/geometry.js';
import type {WindowSize} from '../../terminal/window-size.js';

/** How a kind of picture spaces its cells. All lengths are in pixels. */
export type Spacing = {
	/** The distances from cell to cell that it can be drawn at, the largest first. */
	readonly pitches: readonly number[];
	/** The room that it needs beyond the distance from its first cell to its last. */
	ends(pitch: number): Point;
	/** The margin that it would like on each side. */
	margin(pitch: number): number;
};

/** The cells in view, and where they lie in a picture of `columns` by `rows`. */
export type Viewport = Size &
	WindowSize & {
		readonly left: number;
		readonly top: number;
		readonly pitch: number;
		/** The pixel at which the first cell in view begins. */
		readonly origin: Point;
	};

function cellsIn(room: WindowSize, spacing: Spacing, pitch: number): Size {
	const ends = spacing.ends(pitch);
	return {
		width: Math.floor((room.columns - ends.x) / pitch) + 1,
		height: Math.floor((room.rows * 2 - ends.y) / pitch) + 1,
	};
}

/** The largest pitch at which the whole board fits, if it does at any. */
export const pitchFor = (board: Size, room: WindowSize, spacing: Spacing): number | undefined =>
	spacing.pitches.find(pitch => {
		const {width, height} = cellsIn(room, spacing, pitch);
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
	spacing: Spacing,
	last?: Corner,
): Viewport {
	const pitch = pitchFor(board, room, spacing) ?? spacing.pitches.at(-1)!;
	const most = cellsIn(room, spacing, pitch);
	const [width, height] = [Math.min(board.width, most.width), Math.min(board.height, most.height)];
	const ends = spacing.ends(pitch);
	const needed = {x: (width - 1) * pitch + ends.x, y: (height - 1) * pitch + ends.y};
	const margin = spacing.margin(pitch);
	const columns = Math.min(room.columns, needed.x + margin * 2);
	const rows = Math.min(room.rows, Math.ceil(needed.y / 2) + Math.ceil(margin / 2) * 2);
	const {x, y} = pointOf(board, player);
	return {
		width,
		height,
		columns,
		rows,
		pitch,
		left: scroll(last?.left, x, width, board.width),
		top: scroll(last?.top, y, height, board.height),
		// On a whole row, so that text can stand in a cell.
		origin: {x: (columns - needed.x) >> 1, y: ((rows * 2 - needed.y + 1) >> 2) * 2},
	};
}

/** The pixel at which a cell begins. It may be out of view, and between cells. */
export const pixelOf = ({left, top, pitch, origin}: Viewport, {x, y}: Point): Point => ({
	x: origin.x + Math.round((x - left) * pitch),
	y: origin.y + Math.round((y - top) * pitch),
});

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
		const y = origin.y + (row - top) * pitch;
		for (let column = Math.max(0, left - 1); column <= lastColumn; column++)
			visit(row * board.width + column, origin.x + (column - left) * pitch, y);
	}
}
