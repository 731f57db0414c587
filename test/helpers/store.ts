import {onTestFinished, vi} from 'vitest';
import {Autosave} from '../../source/storage/autosave.js';
import {GameStore} from '../../source/storage/game-store.js';
import {WriteQueue} from '../../source/storage/write-queue.js';
import {answer} from '../../source/solver/thread/solver-worker.js';
import {dataFolderOf} from './binary.js';
import {temporaryFolder} from './home.js';

/** The solver, in this thread. */
function askAtOnce(question, onAnswer) {
	for (const each of answer(question)) onAnswer(each);
	return () => {};
}

/** A store, all that writes to it, and the mock that hears their warnings. */
export function openStore(
	folder = temporaryFolder(),
	{warn = vi.fn(), askSolver = askAtOnce} = {},
) {
	const store = new GameStore(folder, warn);
	const writes = new WriteQueue(warn);
	onTestFinished(async () => writes.flush());
	return {folder, warn, store, writes, autosave: new Autosave(store, writes, askSolver)};
}

/** A home folder whose store holds these games, the last as the latest. */
export async function homeWith(...games) {
	const home = temporaryFolder();
	const {store, folder} = openStore(dataFolderOf(home));
	const files = [];
	for (const game of games) files.push(await store.save(game));
	return {home, folder, store, files};
}

/** The records on a shelf, newest first. */
export const recordsOn = (store, shelf) =>
	store.list(shelf).flatMap(file => store.read(file)?.record ?? []);

export const logsOn = (store, shelf) => recordsOn(store, shelf).map(({commands}) => commands);
