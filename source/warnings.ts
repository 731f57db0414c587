import {Watchable} from './watchable.js';

/** Trouble that doesn't stop the game. Each message reaches stderr once. */
export class Warnings extends Watchable {
	/** The latest, for the screen to show. It is a new object even if the words are the same. */
	latest: {readonly text: string} | undefined;

	readonly #seen = new Set<string>();
	#held: string[] | undefined;

	readonly warn = (message: string): void => {
		if (this.#seen.has(message)) return;
		this.#seen.add(message);
		if (this.#held) this.#held.push(message);
		else console.error(message);
		this.show(message);
	};

	/** For the answer to a key, which is due each time, and is of no use in the shell. */
	show(text: string): void {
		this.latest = {text};
		this.tellWatchers();
	}

	/** For when the shell has the terminal back, and the process may be about to die. */
	readonly printHeld = (): void => {
		for (const message of this.#held?.splice(0) ?? []) console.error(message);
	};

	/** Keeps stderr quiet while something else owns the terminal. */
	async holdDuring(task: () => Promise<void>): Promise<void> {
		this.#held = [];
		try {
			await task();
		} finally {
			this.printHeld();
			this.#held = undefined;
		}
	}
}
