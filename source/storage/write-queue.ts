import {setTimeout as sleep} from 'node:timers/promises';
import {printable} from '../failure.js';
import {causeOf} from '../files.js';

/** Leaves time for a slow disk within the promise of one second. */
const delay = 400;
const lastTries = {count: 4, pause: 50};

type Job = {readonly complaint: string; readonly run: () => Promise<void>};

/** Writes to disk in the background, one at a time. A write that fails is kept, and tried again. */
export class WriteQueue {
	readonly #jobs = new Map<unknown, Job>();
	#timer: NodeJS.Timeout | undefined;
	#running = Promise.resolve();

	constructor(private readonly warn: (message: string) => void) {}

	/** A job takes the place of one that still waits under the same key. */
	add(key: unknown, complaint: string, run: Job['run']): void {
		this.#jobs.set(key, {complaint, run});
		this.#schedule();
	}

	has(key: unknown): boolean {
		return this.#jobs.has(key);
	}

	cancel(key: unknown): void {
		this.#jobs.delete(key);
	}

	/** Tries whatever is waiting. It never fails: trouble goes to `warn`. */
	async flush(): Promise<void> {
		return (this.#running = this.#running.then(async () => this.#runAll()));
	}

	/** The last chance, before the program ends. */
	async close(): Promise<void> {
		await this.flush();
		for (let tries = lastTries.count; tries > 0 && this.#jobs.size > 0; tries--) {
			await sleep(lastTries.pause);
			await this.flush();
		}
	}

	#schedule(): void {
		this.#timer ??= setTimeout(() => void this.flush(), delay);
	}

	async #runAll(): Promise<void> {
		clearTimeout(this.#timer);
		this.#timer = undefined;
		// This meets the jobs that are added on the way, too.
		const tried = new Set<unknown>();
		for (const [key, job] of this.#jobs) {
			if (tried.has(key)) continue;
			tried.add(key);
			try {
				await job.run();
				if (this.#jobs.get(key) === job) this.#jobs.delete(key);
			} catch (error) {
				this.warn(printable(`${job.complaint}: ${causeOf(error)}.`));
				this.#schedule();
			}
		}
	}
}
