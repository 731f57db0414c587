import {createContext, use} from 'react';
import {clamp} from '../engine/geometry.js';
import type {WindowSize} from '../terminal/window-size.js';

export const smallestWindow = {columns: 40, rows: 12};

const footerRows = 2;

export type Window = WindowSize & {
	/** The screens are hidden, keep their state, and wait. */
	readonly isTooSmall: boolean;
	/** There is no room for frames around the panels. */
	readonly isCompact: boolean;
	/** Whether pictures are drawn in octants, which have four times the pixels of half blocks. */
	readonly hasOctants: boolean;
	/** The room for the board, with any frame. */
	readonly pane: WindowSize;
	/** The panels to the right of the board. */
	readonly side: {
		readonly width: number;
		readonly height: number;
		/** The room that a panel leaves for its lines. */
		readonly lineWidth: number;
		/** The rows that a panel's frame takes. */
		readonly frameRows: number;
	};
};

export function windowOf(size: WindowSize, hasOctants = false): Window {
	const columns = Math.max(size.columns, smallestWindow.columns);
	const rows = Math.max(size.rows, smallestWindow.rows);
	const isCompact = columns < 64 || rows < 23;
	// The board comes first: the side grows only once the usual boards have their room.
	const width = isCompact ? clamp(columns - 56, 16, 20) : clamp(columns - 60, 20, 24);
	return {
		columns,
		rows,
		isTooSmall: columns > size.columns || rows > size.rows,
		isCompact,
		hasOctants,
		pane: {columns: columns - width, rows: rows - footerRows},
		side: {
			width,
			height: rows - footerRows,
			lineWidth: isCompact ? Math.max(15, width - 2) : width - 4,
			frameRows: isCompact ? 0 : 2,
		},
	};
}

export const WindowContext = createContext(windowOf(smallestWindow));

export const useWindow = (): Window => use(WindowContext);
