import {rmSync} from 'node:fs';
import {rm} from 'node:fs/promises';
import {includesMove} from '../engine/commands.js';
import {parOf} from '../results/par.js';
import type {Plan} from '../engine/rules.js';
import {outcomeOf, type Session} from '../engine/session.js';
import type {Setup} from '../engine/setup.js';
import type {AskSolver} from '../solver/thread/ask-solver.js';
import type {GameStore, StoredGame} from './game-store.js';
import {HelpedDeals} from './helped-deals.js';
import {helpOf} from './record.js';
import type {WriteQueue} from './write-queue.js';

/** A game, and the file that holds it once it is stored. */
type Slot = {
	session: Session;
	file?: string;
	readonly begun?: string;
	hasMove: boolean;
	wasSaved?: boolean;
};

/** Keeps the stored copy of the game in play up to date, in the background. */
export class Autosave {
	/** The game in play, as it was last seen. */
	session: Session | undefined;

	/** The deals that were played to an end in this run. */
	readonly finished: Setup[] = [];

	#slot: Slot | undefined;
	readonly #helped: HelpedDeals;
	/** Won games that were left before their par was known. */
	readonly #awaitedPars = new Set<Promise<unknown>>();

	constructor(
		private readonly store: GameStore,
		private readonly writes: WriteQueue,
		private readonly askSolver: AskSolver,
	) {
		this.#helped = new HelpedDeals(store);
	}

	/** The file that holds the game in play, or its result. There is none while a save is due. */
	get file(): string | undefined {
		return this.#slot && !this.writes.has(this.#slot) ? this.#slot.file : undefined;
	}

	/** Whether the game in play has come far enough to be stored. */
	get hasMove(): boolean {
		return this.#slot?.hasMove ?? false;
	}

	/** Turns to another game, which is assisted if its deal was. A resumed one replaces its file. */
	open(start: Session, stored?: StoredGame): Session {
		if (start === this.session) return start;
		this.#leave();
		const session = this.#withPastHelp(start);
		const begun = stored ? stored.record.begun : new Date().toISOString();
		this.session = session;
		this.#slot = {session, file: stored?.file, begun, hasMove: stored !== undefined};
		if (start.help === 'route') this.markHelped(start.setup);
		// One that was put among the unfinished by hand, but is over, would hide the rest for ever.
		if (stored && outcomeOf(session)) this.#save(this.#slot);
		return session;
	}

	/** Cheap enough to call after every command. */
	update(session: Session): void {
		const before = this.session;
		if (session === before || !this.#slot) return;
		this.session = session;
		if (session.help === 'route' && before?.help !== 'route') this.markHelped(session.setup);

		const hadResult = outcomeOf(this.#slot.session) !== undefined;
		const hasResult = outcomeOf(session) !== undefined;
		if (hadResult && !hasResult) {
			// The ending was undone. Its result stays, and what follows is a game of its own.
			this.#leave();
			this.#slot = {session, begun: this.#slot.begun, hasMove: true};
		}

		const slot = this.#slot;
		if (hadResult && hasResult) {
			// Wandering on changes no result, but par may come late.
			if (session.par === slot.session.par) return;
			slot.session = {...slot.session, par: session.par};
		} else {
			if (hasResult) this.finished.push(session.setup);
			// The route may have been shown in another window meanwhile.
			slot.session = hasResult ? this.#withPastHelp(session) : session;
		}

		slot.hasMove ||= includesMove(session.checkpoint.commands);
		if (slot.hasMove) this.#save(slot);
		if (hasResult) void this.flush();
	}

	markHelped(setup: Setup): void {
		this.#helped.add(setup);
		this.#writeHelped();
	}

	delete(file: string): void {
		// A game of an older release may be all that tells of its deal's help.
		const game = this.store.summary(file);
		if (game && helpOf(game) === 'route') this.markHelped(game.setup);
		rmSync(file);
		if (file === this.#slot?.file) this.session = this.#slot = undefined;
	}

	async flush(): Promise<void> {
		return this.writes.flush();
	}

	/** Waits for any par that a win still lacks, and tells `onWait` first. */
	async close(onWait?: () => void): Promise<void> {
		this.#leave();
		if (this.#awaitedPars.size > 0) onWait?.();
		await Promise.all(this.#awaitedPars);
	}

	get #complaint(): string {
		return `Can't save games in ${this.store.folder}`;
	}

	#writeHelped(): void {
		this.writes.add(this.#helped, this.#complaint, async () => this.#helped.write());
	}

	#withPastHelp(session: Session): Session {
		return this.#helped.has(session.setup) ? {...session, help: 'route'} : session;
	}

	#leave(): void {
		const slot = this.#slot;
		if (!slot?.session.rules.solver || slot.session.par !== undefined) return;
		if (!outcomeOf(slot.session)?.won) return;
		const search = new Promise(done => {
			const onPlan = (plan: Plan) => {
				slot.session = {...slot.session, par: parOf(plan)};
				done(this.#save(slot));
			};

			this.askSolver({kind: 'solve', setup: slot.session.setup, log: ''}, onPlan, done);
		});
		this.#awaitedPars.add(search);
		void search.then(() => this.#awaitedPars.delete(search));
	}

	#save(slot: Slot): void {
		this.writes.add(slot, this.#complaint, async () => {
			const old = slot.file;
			if (!slot.wasSaved) {
				this.store.catchUp();
				this.#writeHelped();
				slot.wasSaved = true;
			}

			slot.file = await this.store.save(slot.session, slot.begun, old);
			// Only now that the new file is whole. A virus scanner may hold the old one for a moment.
			if (old)
				this.writes.addQuietly(old, `Can't remove ${old}`, async () => rm(old, {force: true}));
		});
	}
}
