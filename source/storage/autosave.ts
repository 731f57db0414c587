import {Command, isStep} from '../engine/commands.js';
import {logOf, outcomeOf, type Session} from '../engine/session.js';
import {Failure} from '../failure.js';
import {causeOf, writeAtomically} from './files.js';
import type {Library} from './library.js';
import {makeRecord} from './record.js';

/** Leaves time for a slow disk within the promise of one second. */
const delay = 400;

/** Where one game is stored. */
type Slot = {unfinished?: string; finished?: string};

type Options = {
	/** Without one, games go only to the record file. */
	readonly library?: Library;
	readonly recordFile?: string;
	readonly warn: (message: string) => void;
};

const moves = Object.values(Command).filter(command => isStep(command) || command === Command.wait);
const anyMove = new RegExp(`[${moves.join('')}]`);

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
	}

	/** Cheap enough to call after every command. */
	update(session: Session): void {
		const before = this.session;
		if (session === before) return;
		this.session = session;
		this.#timer ??= setTimeout(() => void this.flush(), delay);
		// An undo may follow at once, and must not take the result with it.
		if (before && !outcomeOf(before) && outcomeOf(session)) void this.flush();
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

	async #shelve(session: Session, slot: Slot): Promise<boolean> {
		const {library} = this.options;
		const isOver = outcomeOf(session) !== undefined;
		// A stored result is never touched again, however far the player wanders on.
		if (!library || (isOver && slot.finished)) return true;
		slot.finished = undefined;
		if (!slot.unfinished && !anyMove.test(logOf(session) + session.undone)) return true;

		return this.#attempt(`Can't save games in ${library.folder}`, async () => {
			const file = await library.save(session, slot.unfinished);
			slot.unfinished = isOver ? undefined : file;
			slot.finished = isOver ? file : undefined;
		});
	}

	async #record(session: Session, slot: Slot): Promise<void> {
		const {recordFile} = this.options;
		if (recordFile === undefined) return;
		// The file belongs to the first game played, so that another go can't overwrite it.
		if (session.position > 0) this.#recorded ??= slot;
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
