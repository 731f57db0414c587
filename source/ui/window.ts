import {createContext, use} from 'react';
import type {WindowSize} from '../terminal/window-size.js';

export const smallestWindow = {columns: 40, rows: 12};

export type Window = WindowSize & {
	/** The screens are hidden, keep their state, and wait. */
	readonly isTooSmall: boolean;
	/** There is no room for frames around the panels. */
	readonly isCompact: boolean;
	/** The columns to the right of the board. */
	readonly side: number;
};

export function windowOf(size: WindowSize): Window {
	const columns = Math.max(size.columns, smallestWindow.columns);
	const rows = Math.max(size.rows, smallestWindow.rows);
	const isCompact = columns < 64 || rows < 23;
	return {
		columns,
		rows,
		isTooSmall: columns > size.columns || rows > size.rows,
		isCompact,
		// The board comes first: the side grows only once the usual boards have their room.
		side: isCompact ? Math.max(16, Math.min(22, columns - 56)) : 24,
	};
}

export const WindowContext = createContext(windowOf(smallestWindow));

export const useWindow = (): Window => use(WindowContext);
