import {type Cell, clamp, pointOf, type Size} from '../../engine/geometry.js';
import type {WindowSize} from '../../terminal/window-size.js';

/** The cells in view. Each takes `scale` rows and twice as many columns, so it looks square. */
export type Viewport = Size & {readonly left: number; readonly top: number; readonly scale: number};

const largestScale = 4;

export const fitsIn = (board: Size, room: WindowSize): boolean =>
	board.width * 2 <= room.columns && board.height <= room.rows;

/** Centres on the player. With no memory of its own, undo and resizing give the same picture. */
export function viewportOf(board: Size, player: Cell, room: WindowSize): Viewport {
	const fit = Math.min(room.columns / 2 / board.width, room.rows / board.height);
	const width = Math.min(board.width, Math.floor(room.columns / 2));
	const height = Math.min(board.height, room.rows);
	const {x, y} = pointOf(board, player);
	return {
		width,
		height,
		left: clamp(x - Math.floor(width / 2), 0, board.width - width),
		top: clamp(y - Math.floor(height / 2), 0, board.height - height),
		scale: clamp(Math.floor(fit), 1, largestScale),
	};
}
