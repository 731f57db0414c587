import {accessSync, constants, lstatSync, realpathSync, statSync} from 'node:fs';
import path from 'node:path';
import {includesMove} from '../engine/commands.js';
import {isFinished, type Session} from '../engine/session.js';
import {Failure} from '../failure.js';
import {causeOf, writeAtomically} from '../files.js';
import {formatRecord, readRecord, recordOf} from './record.js';
import type {WriteQueue} from './write-queue.js';

/**
 * Checks the file that `--record` names before the game starts, so that nobody plays for nothing.
 * Gives its real path: writing through a link must not replace the link.
 */
export function checkRecordPath(file: string): string {
	const refusal = (cause: string) => new Failure(`Can't record to ${file}: ${cause}.`);
	let target = file;
	let isBlank = true;
	try {
		if (file.endsWith('/') || file.endsWith(path.sep)) throw new Error('it names a folder');
		// A link that leads nowhere exists too, and is not ours to replace.
		if (lstatSync(file, {throwIfNoEntry: false})) {
			target = realpathSync(file);
			accessSync(target, constants.W_OK);
			const stats = statSync(target);
			isBlank = stats.isFile() && stats.size === 0;
		}

		accessSync(`${path.dirname(target)}${path.sep}`, constants.W_OK);
	} catch (error) {
		throw refusal(causeOf(error));
	}

	try {
		if (!isBlank) readRecord(target);
	} catch {
		throw refusal('it exists, and is not a record that this version can read');
	}

	return target;
}

/** Keeps the file that `--record` names. */
export class Recorder {
	#latest: Session | undefined;
	#seen: Session | undefined;

	constructor(
		private readonly file: string,
		private readonly writes: WriteQueue,
	) {}

	/** Whether the last write is still to be made. */
	get isBehind(): boolean {
		return this.writes.has(this);
	}

	/** Plain mode has one game, and the file holds it from its first command on. */
	record(session: Session): void {
		if (session.position === 0 && session.undone === '') return;
		this.#latest = session;
		this.writes.add(this, `Can't record to ${this.file}`, async () =>
			writeAtomically(this.file, formatRecord(recordOf(session))),
		);
	}

	/**
	 * On screen the file follows the player from game to game, from a move in each. An unfinished
	 * game never replaces one that was finished.
	 */
	follow(session: Session): void {
		const before = this.#seen;
		this.#seen = session;
		// Each deal has a setup of its own, even when it is the same deal again.
		const isRecorded = session.setup === this.#latest?.setup;
		const hasMoved =
			session.setup === before?.setup &&
			session.position > before.position &&
			includesMove(session.checkpoint.commands.slice(before.position - session.position));
		const wouldLoseResult = this.#latest && isFinished(this.#latest) && !isFinished(session);
		if ((isRecorded || hasMoved) && !wouldLoseResult) this.record(session);
	}
}
