import {existsSync, readdirSync} from 'node:fs';
import path from 'node:path';
import {setImmediate} from 'node:timers/promises';
import {outcomeOf, type Session} from '../engine/session.js';
import {plural} from '../engine/text.js';
import {Failure} from '../failure.js';
import {causeOf, makeFolder, uniqueName, writeAtomically} from '../files.js';
import {type GameRecord, makeRecord, readRecord} from './record.js';

export type Shelf = 'unfinished' | 'finished';

export const shelves: readonly Shelf[] = ['unfinished', 'finished'];

export type StoredGame = {readonly file: string; readonly record: GameRecord};

/** What lists need of a stored game: all but its commands. */
export type Summary = Omit<GameRecord, 'version' | 'commands' | 'undone'> & {
	readonly file: string;
	readonly isFinished: boolean;
	readonly progress: string;
};

const isFinished = (file: string) => path.basename(path.dirname(file)) === 'finished';

/** The time in a file's name. One that was put there by hand has none. */
function timeInName(name: string): string | undefined {
	const [, hour, ...rest] = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)/.exec(name) ?? [];
	const time = `${hour}:${rest[0]}:${rest[1]}.${rest[2]}`;
	return Number.isNaN(Date.parse(time)) ? undefined : time;
}

/**
 * The folder of stored games. Each save is a new file, named for its time: the latest game is
 * found without opening the others, and no two processes ever write the same file.
 */
export class GameStore {
	/** A file never changes, so it is read for lists only once. */
	readonly #summaries = new Map<string, Summary | undefined>();
	#lastTime = 0;

	constructor(
		readonly folder: string,
		/** Hears of each file that can't be read. Such a file hides no other. */
		private readonly warn: (message: string) => void,
	) {}

	/** The files on some shelves, newest first. None is opened. */
	list(...wanted: Shelf[]): string[] {
		const entries = wanted.flatMap(shelf => {
			const prefix = path.join(this.folder, shelf) + path.sep;
			// A name with no time in it comes last.
			return this.#names(shelf).map(name => ({
				key: /^\d{4}-/.test(name) ? name : ` ${name}`,
				file: prefix + name,
			}));
		});
		return entries.sort((a, b) => (a.key < b.key ? 1 : -1)).map(({file}) => file);
	}

	read(file: string): StoredGame | undefined {
		try {
			return {file, record: readRecord(file)};
		} catch (error) {
			// A game that is open elsewhere may have just moved on to its next file.
			if (existsSync(file)) this.warn((error as Failure).message);
			return undefined;
		}
	}

	summary(file: string): Summary | undefined {
		if (!this.#summaries.has(file)) {
			const stored = this.read(file);
			this.#summaries.set(file, stored && summaryOf(stored));
		}

		return this.#summaries.get(file);
	}

	/** The unfinished game that was saved last. */
	latest(): Summary | undefined {
		const file = this.list('unfinished').find(each => this.summary(each));
		return file === undefined ? undefined : this.summary(file);
	}

	/** Every game on a shelf, oldest first. Keys get their turn while a long shelf is read. */
	async summaries(shelf: Shelf): Promise<Summary[]> {
		const games = [];
		let restAt = performance.now() + 3;
		for (const file of this.list(shelf).reverse()) {
			if (performance.now() > restAt) restAt = (await setImmediate(performance.now())) + 3;
			const summary = this.summary(file);
			if (summary) games.push(summary);
		}

		return games;
	}

	/** Makes later saves sort after every stored game, even if the clock has been set back. */
	catchUp(): void {
		const newest = timeInName(path.basename(this.list(...shelves)[0] ?? ''));
		if (newest) this.#lastTime = Math.max(this.#lastTime, Date.parse(newest));
	}

	/**
	 * Stores a game in a new file, and gives that file. A result that is stored again keeps the place
	 * of the `old` one, since their order decides ties, and which try was the first.
	 */
	async save(session: Session, begun?: string, old?: string): Promise<string> {
		const shelf = path.join(this.folder, outcomeOf(session) ? 'finished' : 'unfinished');
		this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
		const kept = old !== undefined && isFinished(old) ? timeInName(path.basename(old)) : undefined;
		const time = (kept ?? new Date(this.#lastTime).toISOString()).replaceAll(/[:.]/g, '-');
		const file = path.join(shelf, `${time}-${uniqueName()}.json`);
		await makeFolder(shelf);
		await writeAtomically(file, makeRecord(session, begun));
		return file;
	}

	#names(shelf: Shelf): string[] {
		const folder = path.join(this.folder, shelf);
		try {
			return readdirSync(folder).filter(name => /\.json$/i.test(name));
		} catch (error) {
			const failure = new Failure(`Can't read ${folder}: ${causeOf(error)}.`);
			if ((error as NodeJS.ErrnoException).code !== 'ENOENT') this.warn(failure.message);
			return [];
		}
	}
}

function summaryOf({file, record}: StoredGame): Summary {
	const {setup, assisted, undoOnly, result, par, begun} = record;
	return {
		setup,
		assisted,
		undoOnly,
		result,
		par,
		begun,
		file,
		isFinished: isFinished(file),
		// Older records have neither.
		progress: record.progress ?? plural(record.commands.length, 'command'),
		saved: record.saved ?? timeInName(path.basename(file)),
	};
}
