import type {Display} from './display.js';
import {drawsOctants, nameQuestion} from './octants.js';
import {Pacer} from './pacer.js';
import type {Terminal} from './window-size.js';

const {stdin, stdout} = process;

/** The real terminal, for as long as an app has it. */
export class Tty {
	#drawsOctants = false;
	/** Set while the app has the terminal. */
	#paint: ((frame: string) => string) | undefined;
	/** The latest frame, if the terminal was too far behind to be sent it. */
	#dropped: string | undefined;
	readonly #pacer = new Pacer(() => this.#dropped !== undefined && this.show(this.#dropped));

	/** `onChange` is called when the terminal turns out to draw octants. */
	constructor(
		private readonly display: Display,
		private readonly onChange: () => void,
	) {}

	get terminal(): Terminal {
		// A terminal that doesn't know its size reports zero.
		const [columns, rows] = [stdout.columns || 80, stdout.rows || 24];
		return {columns, rows, drawsOctants: this.#drawsOctants};
	}

	get isTaken(): boolean {
		return this.#paint !== undefined;
	}

	/** Switches the keyboard to raw mode. */
	claim(): void {
		// A shell may have changed the mode meanwhile, and Node skips a mode it thinks is set.
		stdin.setRawMode(false).setRawMode(true);
	}

	/** Takes the terminal from the shell, or starts afresh on one that may show anything. */
	take(): void {
		this.claim();
		if (!this.isTaken) stdout.write(this.display.enter);
		// Should a terminal print a question that it doesn't know, the first frame erases it.
		if (this.display.isVisual && !this.#pacer.hasAsked)
			stdout.write(nameQuestion + this.#pacer.ask());
		this.#paint = this.display.newPainter(this.terminal);
	}

	show(frame: string): void {
		this.#dropped = this.#pacer.isBehind ? frame : undefined;
		const bytes = this.#pacer.isBehind ? '' : this.#paint?.(frame);
		if (bytes) stdout.write(this.#pacer.pace(bytes));
	}

	hear(report: string): void {
		this.#pacer.hear(report);
		if (!drawsOctants(report)) return;
		this.#drawsOctants = true;
		this.onChange();
	}

	/** Puts the screen back as it was, and paints no more. */
	leave(): void {
		if (this.isTaken) stdout.write(this.display.leave);
		this.#paint = undefined;
	}

	/** Leaves, and reads on until no answer or mouse report can reach the shell as typed text. */
	async release(): Promise<void> {
		this.leave();
		if (stdin.isRaw && this.#pacer.isAnswered) stdout.write(this.#pacer.ask());
		await this.#pacer.settle();
		stdin.setRawMode(false);
	}

	/** A terminal that has closed will never answer. */
	stopWaiting(): void {
		this.#pacer.giveUp();
	}
}
