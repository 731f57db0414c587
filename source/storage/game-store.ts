import {existsSync, readdirSync} from 'node:fs';
import {rm} from 'node:fs/promises';
import path from 'node:path';
import {outcomeOf, type Session} from '../engine/session.js';
import {Failure} from '../failure.js';
import {causeOf, makeFolder, writeAtomically} from './files.js';
import {type GameRecord, makeRecord, readRecord} from './record.js';

export type StoredGame = {readonly file: string; readonly record: GameRecord};

type Shelf = 'unfinished' | 'finished';

/**
 * The folder of stored games. Each save is a new file, named for its time: the latest game is
 * found without opening the others, and no two processes ever write the same file.
 */
export class GameStore {
	#saves = 0;

	constructor(
		readonly folder: string,
		/** Hears of each file that can't be read. Such a file hides no other. */
		private readonly warn: (message: string) => void,
	) {}

	/** The readable games on a shelf, newest first, each read only when it is asked for. */
	*games(shelf: Shelf): Generator<StoredGame, undefined> {
		for (const name of this.#names(shelf)) {
			const file = path.join(this.folder, shelf, name);
			try {
				yield {file, record: readRecord(file)};
			} catch (error) {
				// A game that is open elsewhere may have just moved on to its next file.
				if (existsSync(file)) this.warn((error as Failure).message);
			}
		}
	}

	latest(): StoredGame | undefined {
		return this.games('unfinished').next().value;
	}

	/** Stores a game, and only then removes the save that it `replaces`. Gives the new file. */
	async save(session: Session, replaces: string | undefined): Promise<string> {
		const shelf = path.join(this.folder, outcomeOf(session) ? 'finished' : 'unfinished');
		const time = new Date().toISOString().replaceAll(/[:.]/g, '-');
		// Padded, so that saves within one millisecond sort in their order.
		const count = String(this.#saves++).padStart(6, '0');
		const file = path.join(shelf, `${time}-${process.pid}-${count}.json`);
		await makeFolder(shelf);
		await writeAtomically(file, makeRecord(session));
		if (replaces) await rm(replaces, {force: true});
		return file;
	}

	#names(shelf: Shelf): string[] {
		const folder = path.join(this.folder, shelf);
		try {
			const names = readdirSync(folder).filter(name => /\.json$/i.test(name));
			// A file that someone put here by hand has no time in its name, and comes last.
			const timed = (name: string) => Number(/^\d{4}-/.test(name));
			return names.sort((a, b) => timed(b) - timed(a) || (a < b ? 1 : -1));
		} catch (error) {
			const failure = new Failure(`Can't read ${folder}: ${causeOf(error)}.`);
			if ((error as NodeJS.ErrnoException).code !== 'ENOENT') this.warn(failure.message);
			return [];
		}
	}
}
