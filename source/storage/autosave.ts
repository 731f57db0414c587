import {Command, isStep} from '../engine/commands.js';
import {logOf, outcomeOf, type Session} from '../engine/session.js';
import {Failure} from '../failure.js';
import {causeOf, writeAtomically} from './files.js';
import type {GameStore} from './game-store.js';
import {makeRecord} from './record.js';

/** Leaves time for a slow disk within the promise of one second. */
const delay = 400;

/** Where one game is stored. */
type Slot = {unfinished?: string; finished?: string};

type Options = {
	/** Without one, games go only to the record file. */
	readonly store?: GameStore;
	readonly recordFile?: string;
	readonly warn: (message: string) => void;
};

const moves = Object.values(Command).filter(command => isStep(command) || command === Command.wait);
const anyMove = new RegExp(`[${moves.join('')}]`);

const hasBegun = ({position, undone}: Session) => position > 0 || undone !== '';
const isOver = (session: Session) => outcomeOf(session) !== undefined;

/** Keeps the stored copy of the game in play up to date, in the background. */
export class Autosave {
	/** The game in play, as it was last seen. */
	session: Session | undefined;
	/** Whether the last write of the record file failed. */
	recordFailed = false;

	#slot: Slot = {};
	#recorded: Slot | undefined;
	#timer: NodeJS.Timeout | undefined;
	#writes = Promise.resolve();
	/** What a failed save left unwritten, to try again at the next flush. */
	#isBehind = false;

	constructor(private readonly options: Options) {}

	/** The file that holds the result of the game in play, once it is stored. */
	get finishedFile(): string | undefined {
		return this.#slot.finished;
	}

	/** Turns to another game. One that was resumed takes the place of its `file`. */
	open(session: Session, file?: string): void {
		if (session === this.session) return;
		void this.flush();
		this.#slot = {unfinished: file};
		this.session = session;
		// A resumed game is worth recording even if no command follows.
		if (this.options.recordFile !== undefined && hasBegun(session)) this.#schedule();
		// One that was put among the unfinished by hand, but is over, would hide the rest for ever.
		if (file !== undefined && isOver(session)) this.#schedule();
	}

	/** Cheap enough to call after every command. */
	update(session: Session): void {
		const before = this.session;
		if (session === before) return;
		this.session = session;
		this.#schedule();
		// An ending, its undo and a second ending may come at once, and each result must be kept.
		if (before && isOver(before) !== isOver(session)) void this.flush();
	}

	/** Writes whatever is waiting. It never fails: trouble goes to `warn`. */
	async flush(): Promise<void> {
		const {session} = this;
		const slot = this.#slot;
		if (session && (this.#timer || this.#isBehind)) {
			clearTimeout(this.#timer);
			this.#timer = undefined;
			this.#writes = this.#writes.then(async () => {
				const isShelved = await this.#shelve(session, slot);
				await this.#record(session, slot);
				this.#isBehind = !isShelved || this.recordFailed;
			});
		}

		return this.#writes;
	}

	#schedule(): void {
		this.#timer ??= setTimeout(() => void this.flush(), delay);
	}

	async #shelve(session: Session, slot: Slot): Promise<boolean> {
		const {store} = this.options;
		const isFinished = isOver(session);
		// A stored result is never touched again, however far the player wanders on.
		if (!store || (isFinished && slot.finished)) return true;
		slot.finished = undefined;
		if (!slot.unfinished && !anyMove.test(logOf(session) + session.undone)) return true;

		return this.#attempt(`Can't save games in ${store.folder}`, async () => {
			const file = await store.save(session, slot.unfinished);
			slot.unfinished = isFinished ? undefined : file;
			slot.finished = isFinished ? file : undefined;
		});
	}

	async #record(session: Session, slot: Slot): Promise<void> {
		const {recordFile} = this.options;
		if (recordFile === undefined) return;
		// The file belongs to the first game played, so that another go can't overwrite it.
		if (hasBegun(session)) this.#recorded ??= slot;
		if (slot !== this.#recorded) return;

		this.recordFailed = !(await this.#attempt(`Can't record to ${recordFile}`, async () =>
			writeAtomically(recordFile, makeRecord(session)),
		));
	}

	async #attempt(complaint: string, write: () => Promise<void>): Promise<boolean> {
		try {
			await write();
			return true;
		} catch (error) {
			this.options.warn(new Failure(`${complaint}: ${causeOf(error)}.`).message);
			return false;
		}
	}
}
