/** Asks a terminal how it is. It answers once it has dealt with all that came before. */
const question = '\u001B[5n';
const answer = '\u001B[0n';

/** Bytes between two questions, and the most that may follow an unanswered one. */
const bytes = {perQuestion: 1000, unanswered: 2000};
/** Milliseconds to wait. An answer may be lost, and some terminals never give one. */
const timeouts = {firstAnswer: 1000, laterAnswer: 5000};

/**
 * Keeps frames from piling up on their way to a slow terminal, where they would show ever later.
 * While it is behind, they are dropped, and the latest is shown once it has caught up.
 */
export class Pacer {
	hasAsked = false;
	/** Whether the terminal is one that answers. Any other is asked only once. */
	isAnswered = false;

	#unanswered = 0;
	#bytesSinceQuestion = 0;
	#timer: NodeJS.Timeout | undefined;
	readonly #waiters: Array<() => void> = [];

	constructor(private readonly onCaughtUp: () => void) {}

	get isBehind(): boolean {
		return this.#unanswered > 0 && this.#bytesSinceQuestion > bytes.unanswered;
	}

	/** Gives the question, which the caller must write. */
	ask(): string {
		this.hasAsked = true;
		this.#unanswered++;
		this.#bytesSinceQuestion = 0;
		clearTimeout(this.#timer);
		const timeout = this.isAnswered ? timeouts.laterAnswer : timeouts.firstAnswer;
		this.#timer = setTimeout(() => this.#catchUp(), timeout);
		return question;
	}

	/** Gives a frame's bytes, with a question after them if one is due. */
	pace(frame: string): string {
		if (this.isAnswered) this.#bytesSinceQuestion += frame.length;
		const isDue = this.#unanswered === 0 && this.#bytesSinceQuestion >= bytes.perQuestion;
		return isDue ? frame + this.ask() : frame;
	}

	hear(report: string): void {
		if (report !== answer) return;
		this.isAnswered = true;
		if (--this.#unanswered <= 0) this.#catchUp();
	}

	/** Resolves once every question has been answered, or given up. */
	async settle(): Promise<void> {
		if (this.#unanswered > 0) await new Promise<void>(resolve => this.#waiters.push(resolve));
	}

	giveUp(): void {
		this.isAnswered = false;
		this.#bytesSinceQuestion = 0;
		this.#catchUp();
	}

	#catchUp(): void {
		clearTimeout(this.#timer);
		this.#unanswered = 0;
		for (const resolve of this.#waiters.splice(0)) resolve();
		this.onCaughtUp();
	}
}
