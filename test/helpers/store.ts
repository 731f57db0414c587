import {vi} from 'vitest';
import {GameStore} from '../../source/storage/game-store.js';
import {temporaryFolder} from './home.js';

/** A store, and the mock that hears its warnings. */
export function openStore(folder = temporaryFolder()) {
	const warn = vi.fn();
	return {folder, warn, store: new GameStore(folder, warn)};
}

/** The commands of each game on a shelf, newest first. */
export const logsOn = (store, shelf) => [...store.games(shelf)].map(({record}) => record.commands);
