import {existsSync, readdirSync, rmSync, statSync} from 'node:fs';
import path from 'node:path';
import {setImmediate} from 'node:timers/promises';
import {isFinished, type Session} from '../engine/session.js';
import {plural} from '../engine/text.js';
import {type Failure, printable} from '../failure.js';
import {causeOf, makeFolder, uniqueName, writeAtomically} from '../files.js';
import type {Summary} from '../results/summary.js';
import {Watchable} from '../watchable.js';
import {factsOf, formatRecord, type GameRecord, readRecord, recordOf} from './record.js';
import type {WriteQueue} from './write-queue.js';

export type Folder = 'unfinished' | 'finished';

export type StoredGame = {readonly id: number; readonly record: GameRecord};
export type DamagedFile = {readonly id: number; readonly name: string};

type Entry = {
	readonly id: number;
	/** A file that can't be read has none. */
	summary?: Summary;
	/** Where the game is on disk, with the file's stamp when it was last read, and last opened. */
	file?: string;
	stamp?: string;
	openedStamp?: string;
	/** The file name that this window saves it under. No other window ever plays on in that file. */
	ownName?: string;
	/** Gives its record, for as long as that is newer than its file. */
	unsaved?: () => GameRecord;
};

/** Keys get their turn after so many files, and screens are told after so many. */
const filesPerTurn = 50;
const filesPerUpdate = 1000;

/** It changes whenever the file is replaced. */
function stampOf(file: string): string | undefined {
	const stats = statSync(file, {throwIfNoEntry: false});
	return stats && `${stats.ino} ${stats.mtimeMs} ${stats.size}`;
}

const folderOf = (file: string) => path.basename(path.dirname(file)) as Folder;

/** Earlier versions kept a game's order, and 1.0.0 its time too, only in the name of its file. */
function timeInName(file: string): number {
	const time = /^(.{10}T\d\d)-(\d\d)-(\d\d)-(\d{3}Z).*/;
	const name = path.basename(file);
	return (time.test(name) && Date.parse(name.replace(time, '$1:$2:$3.$4'))) || 0;
}

function summaryOf(id: number, file: string, record: GameRecord): Summary {
	const {commands, undone, ...facts} = record;
	const order = facts.order ?? timeInName(file);
	return {
		...facts,
		id,
		order,
		length: commands.length + undone.length,
		isFinished: folderOf(file) === 'finished',
		progress: facts.progress ?? plural(commands.length, 'command'),
		saved: facts.saved ?? (order > 0 ? new Date(order).toISOString() : undefined),
	};
}

/**
 * Every stored game, with one file for each. Its lists are in memory, so they show a game at once,
 * while its file is written in the background.
 */
export class Library extends Watchable {
	/** Whether both folders have been read to their end. */
	isRead = false;

	readonly #entries = new Map<number, Entry>();
	readonly #ownNames = new Set<string>();
	#lists: Partial<Record<Folder, Summary[]> & {damaged: DamagedFile[]}> = {};
	#lastId = 0;
	#lastOrder = 0;
	#refreshing: Promise<void> | undefined;

	constructor(
		readonly folder: string,
		private readonly writes: WriteQueue,
		/** Hears of each file that can't be read. Such a file hides no other. */
		private readonly warn: (message: string) => void,
	) {
		super();
	}

	/** The games in a folder, oldest first. It is the same array until one of them changes. */
	list(folder: Folder): readonly Summary[] {
		return (this.#lists[folder] ??= [...this.#entries.values()]
			.flatMap(({summary}) => (summary?.isFinished === (folder === 'finished') ? summary : []))
			.sort((a, b) => a.order - b.order));
	}

	get damaged(): readonly DamagedFile[] {
		return (this.#lists.damaged ??= [...this.#entries.values()]
			.filter(({summary}) => !summary)
			.map(({id, file}) => ({id, name: printable(path.basename(file!))})));
	}

	/** Catches up with the disk. The newest unfinished games are listed before this first waits. */
	async refresh(): Promise<void> {
		// One that is under way may already be past the change, so another follows it.
		while (this.#refreshing) await this.#refreshing;
		return (this.#refreshing = (async () => {
			await this.read('unfinished');
			await this.read('finished');
			this.isRead = true;
			this.#refreshing = undefined;
			this.tellWatchers();
		})());
	}

	/** Reads what is new in one folder, the newest first, and forgets what has gone from it. */
	async read(folder: Folder): Promise<void> {
		const files = this.#filesIn(folder);
		const listed = new Set(files);
		const known = new Map<string, Entry>();
		let hasChanged = false;
		for (const entry of this.#entries.values()) {
			if (!entry.file || folderOf(entry.file) !== folder) continue;
			if (listed.has(entry.file) || entry.unsaved) known.set(entry.file, entry);
			else hasChanged = this.#entries.delete(entry.id);
		}

		for (const [index, file] of files.entries()) {
			if (index > 0 && index % filesPerTurn === 0) {
				if (hasChanged && index % filesPerUpdate === filesPerTurn) this.#changed(folder);
				await setImmediate();
			}

			const entry = known.get(file);
			if (entry?.ownName || this.#ownNames.has(path.basename(file))) continue;
			// A result stays as it is, but another window may have played on in an unfinished game.
			if (entry?.summary && (folder === 'finished' || entry.stamp === stampOf(file))) continue;
			this.#readInto(entry ?? {id: ++this.#lastId}, file);
			hasChanged = true;
		}

		if (hasChanged) this.#changed(folder);
		await setImmediate();
	}

	/** A game with its commands, unless another window has moved or deleted it. */
	open(id: number): StoredGame | undefined {
		const entry = this.#entries.get(id);
		if (!entry) return undefined;
		const record = entry.unsaved?.() ?? this.#readInto(entry, entry.file!);
		entry.openedStamp = entry.stamp;
		if (!record) this.#changed(folderOf(entry.file!));
		return (
			record && {id, record: {...record, saved: entry.summary!.saved, order: entry.summary!.order}}
		);
	}

	/** Stores a game, in place of the one with that `id` if there is one, and gives its id. */
	save(session: Session, begun?: string, id = ++this.#lastId): number {
		const entry = this.#entries.get(id) ?? {id};
		const isLatest = entry.summary?.order === this.#lastOrder;
		const order = (this.#lastOrder = Math.max(Date.now(), this.#lastOrder + (isLatest ? 0 : 1)));
		const times = {begun, saved: new Date().toISOString(), order};
		if (!entry.ownName) {
			entry.ownName = `${times.saved.replaceAll(/[:.]/g, '-')}-${uniqueName()}.json`;
			this.#ownNames.add(entry.ownName);
		}

		const length = session.position + session.undone.length;
		entry.summary = {...factsOf(session), ...times, id, length, isFinished: isFinished(session)};
		this.#store(entry, () => ({...recordOf(session), ...times}));
		return id;
	}

	/** Adds par to a win that was stored without it. */
	setPar(id: number, par: number | null): void {
		const stored = this.open(id);
		if (!stored) return;
		const entry = this.#entries.get(id)!;
		entry.summary = {...entry.summary!, par};
		this.#store(entry, () => ({...stored.record, par}));
	}

	/** Whether all of a game is on disk. */
	isSaved(id: number): boolean {
		const entry = this.#entries.get(id);
		return entry?.file !== undefined && !entry.unsaved && existsSync(entry.file);
	}

	/** Says whether the game was still there to delete. */
	async delete(id: number): Promise<boolean> {
		// A write that is under way would bring the file back.
		await this.writes.flush();
		const entry = this.#entries.get(id);
		if (!entry) return false;
		const wasThere = !entry.file || existsSync(entry.file);
		try {
			if (entry.file) rmSync(entry.file, {force: true});
			this.writes.cancel(entry);
			this.#entries.delete(id);
		} catch (error) {
			this.warn(printable(`Can't delete ${entry.file}: ${causeOf(error)}.`));
		}

		this.#changed('finished');
		return wasThere;
	}

	#changed(folder: Folder): void {
		// A game that is finished has left the other list.
		this.#lists = folder === 'finished' ? {} : {finished: this.#lists.finished};
		this.tellWatchers();
	}

	#filesIn(folder: Folder): string[] {
		const where = path.join(this.folder, folder);
		try {
			const names = readdirSync(where).filter(name => /\.json$/i.test(name));
			return names
				.sort()
				.reverse()
				.map(name => where + path.sep + name);
		} catch (error) {
			if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
				this.warn(printable(`Can't read ${where}: ${causeOf(error)}.`));
			return [];
		}
	}

	#readInto(entry: Entry, file: string): GameRecord | undefined {
		entry.file = file;
		this.#entries.set(entry.id, entry);
		try {
			if (folderOf(file) === 'unfinished') entry.stamp = stampOf(file);
			const record = readRecord(file);
			entry.summary = summaryOf(entry.id, file, record);
			this.#lastOrder = Math.max(this.#lastOrder, entry.summary.order);
			return record;
		} catch (error) {
			entry.summary = undefined;
			if (existsSync(file)) this.warn(printable((error as Failure).message));
			else this.#entries.delete(entry.id);
			return undefined;
		}
	}

	#store(entry: Entry, record: () => GameRecord): void {
		const folder = entry.summary!.isFinished ? 'finished' : 'unfinished';
		entry.unsaved = record;
		this.#entries.set(entry.id, entry);
		this.writes.add(entry, `Can't save games in ${this.folder}`, async () => {
			const old = entry.file;
			const file = entry.ownName ? path.join(this.folder, folder, entry.ownName) : old!;
			await makeFolder(path.dirname(file));
			await writeAtomically(file, formatRecord(record()));
			// The old file goes only now, and not at all if another window has played on in it.
			const isOurs =
				old && (path.basename(old) === entry.ownName || stampOf(old) === entry.openedStamp);
			if (isOurs && old !== file) rmSync(old, {force: true});
			entry.file = file;
			if (entry.unsaved === record) entry.unsaved = undefined;
		});
		this.#changed(folder);
	}
}
