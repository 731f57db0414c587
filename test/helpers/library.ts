import {vi} from 'vitest';
import {Library} from '../../source/storage/library.js';
import {temporaryFolder} from './home.js';

/** A library, and the mock that hears its warnings. */
export function openLibrary(folder = temporaryFolder()) {
	const warn = vi.fn();
	return {folder, warn, library: new Library(folder, warn)};
}

/** The commands of each game on a shelf, newest first. */
export const logsOn = (library, shelf) =>
	[...library.games(shelf)].map(({record}) => record.commands);
