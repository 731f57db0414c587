import type {Display, Paint} from './display.js';
import {Pacer} from './pacer.js';
import type {WindowSize} from './window-size.js';

const {stdin, stdout} = process;

/** A terminal that doesn't know its size reports zero. */
export const windowSize = (): WindowSize => ({
	columns: stdout.columns || 80,
	rows: stdout.rows || 24,
});

/** The real terminal, for as long as an app has it. */
export class Tty {
	#paint: Paint | undefined;
	#dropped: string | undefined;

	readonly pacer = new Pacer(() => this.#dropped !== undefined && this.show(this.#dropped));

	constructor(private readonly display: Display) {}

	claim(): void {
		// A shell may have changed the mode meanwhile, and Node skips a mode it thinks is set.
		stdin.setRawMode(false).setRawMode(true);
	}

	take(): void {
		this.claim();
		if (!this.#paint) stdout.write(this.display.enter);
		this.#paint = this.display.reset(windowSize());
	}

	show(frame: string): void {
		this.#dropped = this.pacer.isBehind ? frame : undefined;
		const bytes = this.pacer.isBehind ? '' : this.#paint?.(frame);
		if (bytes) stdout.write(this.display.canDropFrames ? this.pacer.pace(bytes) : bytes);
	}

	async release(): Promise<void> {
		if (this.#paint) stdout.write(this.display.leave);
		this.#paint = undefined;
		await this.pacer.settle();
		stdin.setRawMode(false);
	}
}
