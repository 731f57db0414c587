import type {Display} from './display.js';
import type {WindowSize} from './window-size.js';

const {stdin, stdout} = process;

/** A terminal that doesn't know its size reports zero. */
export const windowSize = (): WindowSize => ({
	columns: stdout.columns || 80,
	rows: stdout.rows || 24,
});

/** The real terminal, for as long as an app has it. */
export class Tty {
	#paint: ((frame: string) => string) | undefined;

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
		const bytes = this.#paint?.(frame);
		if (bytes) stdout.write(bytes);
	}

	release(): void {
		if (!this.#paint) return;
		this.#paint = undefined;
		stdout.write(this.display.leave);
		stdin.setRawMode(false);
	}
}
