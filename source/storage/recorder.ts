import {includesMove} from '../engine/commands.js';
import {outcomeOf, type Session} from '../engine/session.js';
import {writeAtomically} from '../files.js';
import {makeRecord} from './record.js';
import type {WriteQueue} from './write-queue.js';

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
			writeAtomically(this.file, makeRecord(session)),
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
		const wouldLoseResult = this.#latest && outcomeOf(this.#latest) && !outcomeOf(session);
		if ((isRecorded || hasMoved) && !wouldLoseResult) this.record(session);
	}
}
