/** Asks a terminal how it is. It answers once it has shown all that came before. */
const question = '\u001B[5n';
export const answer = '\u001B[0n';

/** So many frames, each so soon after the last, are an animation. */
const animation = {frames: 5, gap: 150};
/** Bytes of animation between two questions, and the most that may follow an unanswered one. */
const bytes = {perQuestion: 1000, unanswered: 2000};
/** An answer may be lost, and a terminal that has never given one may never do so. */
const patience = {known: 5000, unknown: 200};

/**
 * Keeps frames from piling up on their way to a slow terminal, where they would show ever later.
 * While it is behind, they are dropped, and the latest is shown once it has caught up.
 */
export class Pacer {
	#lastAnswer: number | undefined;
	#lastWrite: number | undefined;
	#framesInARow = 0;
	/** Since the last question. */
	#written = 0;
	#wait: {ended: Promise<void>; end: () => void; timer: NodeJS.Timeout} | undefined;

	constructor(private readonly onCaughtUp: () => void) {}

	get isAnimating(): boolean {
		return this.#framesInARow >= animation.frames;
	}

	get isBehind(): boolean {
		return this.#hasAnswered && this.#wait !== undefined && this.#written > bytes.unanswered;
	}

	/** Gives a frame's bytes, with a question after them if one is due. */
	pace(frame: string): string {
		const now = performance.now();
		const isFirst = this.#lastWrite === undefined;
		// A pause for a slow terminal doesn't end the animation.
		const follows =
			now - Math.max(this.#lastWrite ?? -Infinity, this.#lastAnswer ?? -Infinity) < animation.gap;
		this.#framesInARow = follows ? this.#framesInARow + 1 : 0;
		if (this.isAnimating) this.#written += frame.length;
		this.#lastWrite = now;
		const isDue = this.#hasAnswered && !this.#wait && this.#written >= bytes.perQuestion;
		if (!isFirst && !isDue) return frame;

		this.#written = 0;
		let end = () => {};
		const ended = new Promise<void>(resolve => (end = resolve));
		const timer = setTimeout(
			() => this.#stopWaiting(),
			this.#hasAnswered ? patience.known : patience.unknown,
		);
		this.#wait = {ended, end, timer};
		return frame + question;
	}

	hear(): void {
		this.#lastAnswer = performance.now();
		this.#stopWaiting();
	}

	/** An answer that came after the game would be typed into the shell. */
	async settle(): Promise<void> {
		await this.#wait?.ended;
	}

	get #hasAnswered(): boolean {
		return this.#lastAnswer !== undefined;
	}

	#stopWaiting(): void {
		const wait = this.#wait;
		this.#wait = undefined;
		clearTimeout(wait?.timer);
		wait?.end();
		this.onCaughtUp();
	}
}
