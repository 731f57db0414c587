import {mkdirSync, readdirSync, statSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {onTestFinished, vi} from 'vitest';
import {isFinished} from '../../source/engine/session.js';
import {answer} from '../../source/solver/thread/solver-worker.js';
import {Autosave} from '../../source/storage/autosave.js';
import {Library} from '../../source/storage/library.js';
import {formatRecord, readRecord, recordOf} from '../../source/storage/record.js';
import {WriteQueue} from '../../source/storage/write-queue.js';
import {dataFolderOf} from './binary.js';
import {temporaryFolder} from './home.js';

/** The solver, in this thread. */
function askAtOnce(question, onAnswer) {
	onAnswer(answer(question));
	return () => {};
}

/** A library, all that writes to it, and the mock that hears their warnings. */
export function openLibrary(
	folder = temporaryFolder(),
	{warn = vi.fn(), askSolver = askAtOnce} = {},
) {
	const writes = new WriteQueue(warn);
	const library = new Library(folder, writes, warn);
	onTestFinished(async () => writes.flush());
	return {folder, warn, library, writes, autosave: new Autosave(library, writes, askSolver)};
}

export const textOf = (session, more = {}) => formatRecord({...recordOf(session), ...more});

/** Puts games in a data folder, the last as the latest. One may be `[session, fieldsOfItsRecord]`. */
export function fill(folder, games) {
	return games.map((game, index) => {
		const [session, more] = [game].flat();
		const file = path.join(
			folder,
			isFinished(session) ? 'finished' : 'unfinished',
			`${1000 + index}.json`,
		);
		mkdirSync(path.dirname(file), {recursive: true});
		writeFileSync(file, textOf(session, {order: index + 1, ...more}));
		return file;
	});
}

/** A home folder that holds these games. */
export function homeWith(...games) {
	const home = temporaryFolder();
	const folder = dataFolderOf(home);
	return {home, folder, files: fill(folder, games)};
}

/** The records on disk in `finished` or `unfinished`, newest first. */
export function recordsIn(folder, name) {
	const where = path.join(folder, name);
	const files = statSync(where, {throwIfNoEntry: false})?.isDirectory()
		? readdirSync(where).filter(file => file.endsWith('.json'))
		: [];
	return files.map(file => readRecord(path.join(where, file))).sort((a, b) => b.order - a.order);
}

export const logsIn = (folder, name) => recordsIn(folder, name).map(({commands}) => commands);
