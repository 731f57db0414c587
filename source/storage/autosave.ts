import {includesMove} from '../engine/commands.js';
import {isFinished, logOf, type Session} from '../engine/session.js';
import type {Setup} from '../engine/setup.js';
import {rulesOf} from '../games/setup.js';
import {localTime} from '../results/dates.js';
import {parOf} from '../results/par.js';
import type {AskSolver} from '../solver/thread/ask-solver.js';
import type {Library} from './library.js';
import type {WriteQueue} from './write-queue.js';

/** Where a game comes from: a stored one that it goes on with, or an earlier try. */
export type Origin = {readonly id?: number; readonly begun?: string};

/** Keeps the library's copy of the game in play up to date, and sees that every win gets its par. */
export class Autosave {
	/** The game in play, as it was last seen. */
	session: Session | undefined;
	/** Its id in the library, from its first move on. */
	id: number | undefined;
	begun: string | undefined;
	/** The ids of the games that were finished in this run. */
	readonly finished: number[] = [];

	/** The commands that led to its result, once it has one. */
	#finishedLog: string | undefined;
	readonly #awaitedPars = new Set<Promise<void>>();

	constructor(
		private readonly library: Library,
		private readonly writes: WriteQueue,
		private readonly askSolver: AskSolver,
	) {}

	/** Turns to another game. */
	open(session: Session, {id, begun}: Origin = {begun: localTime()}): void {
		this.session = session;
		this.id = id;
		this.begun = begun;
		this.#finishedLog = undefined;
		// One that is over, but was put among the unfinished by hand, would hide the rest for ever.
		if (id !== undefined && isFinished(session)) this.#save(session);
	}

	/** Cheap enough to call after every command. */
	update(session: Session): void {
		const before = this.session!;
		this.session = session;
		const hasChanged = session.checkpoint !== before.checkpoint || session.hinted !== before.hinted;
		if (!hasChanged) return;

		if (this.#finishedLog !== undefined) {
			// A result stands. Wandering on, undo and redo add nothing to it.
			if (isFinished(before) && isFinished(session)) return;
			if ((logOf(session) + session.undone).startsWith(this.#finishedLog)) return;
			// The player has gone another way from an undone ending, which is a game of its own.
			this.id = this.#finishedLog = undefined;
			return this.#save(session);
		}

		if (this.id !== undefined || includesMove(session.checkpoint.commands)) this.#save(session);
	}

	/** Finds par for the wins that were stored before it was known. Those of 1.0.0 never had one. */
	async findMissingPars(): Promise<void> {
		for (const {id, setup, result, par, begun, hinted} of this.library.list('finished')) {
			const isOfVersion1 = begun === undefined && hinted === undefined;
			const isMissing = !isOfVersion1 && result !== undefined && par === undefined;
			if (isMissing && rulesOf(setup).solver && !this.finished.includes(id))
				await this.#findPar(id, setup);
		}
	}

	/** Waits for any par that a win of this run still lacks, and tells `onWait` first. */
	async close(onWait?: () => void): Promise<void> {
		if (this.#awaitedPars.size > 0) onWait?.();
		await Promise.all(this.#awaitedPars);
		await this.writes.flush();
	}

	#save(session: Session): void {
		const {rules, setup, state, par} = session;
		this.id = this.library.save(session, this.begun, this.id);
		if (!isFinished(session)) return;

		this.#finishedLog = logOf(session);
		this.finished.push(this.id);
		void this.writes.flush();
		// Another window may have set a best, or the day's result, since this game began.
		if (this.library.isRead) void this.library.refresh();
		if (rules.solver && rules.outcome(state)!.won && par === undefined) {
			const search = this.#findPar(this.id, setup).then(
				() => void this.#awaitedPars.delete(search),
			);
			this.#awaitedPars.add(search);
		}
	}

	/** If the solver fails, the win stays as it is, for a later run to try again. */
	async #findPar(id: number, setup: Setup): Promise<void> {
		await new Promise(done => {
			this.askSolver(
				{kind: 'solve', setup, log: ''},
				plan => done(this.library.setPar(id, parOf(plan))),
				done,
			);
		});
	}
}
