import type {Writable} from 'node:stream';
import {setImmediate} from 'node:timers/promises';
import {Failure} from '../failure.js';
import {causeOf} from '../files.js';

const batchLength = 65_536;

/** The reader has left, as `head` does. That is no fault. */
export class ClosedPipe extends Error {}

/** Writes text in large batches, and waits for each, so none piles up behind a slow reader. */
export class Printer {
	#batch = '';

	constructor(private readonly stream: Writable) {
		// `flush` gets the same error. With no listener it would be thrown a second time.
		stream.on('error', () => {});
	}

	get isFull(): boolean {
		return this.#batch.length >= batchLength;
	}

	print(text: string): void {
		this.#batch += text;
	}

	async flush(): Promise<void> {
		const batch = this.#batch;
		this.#batch = '';
		const error = await new Promise<NodeJS.ErrnoException | null | undefined>(resolve => {
			this.stream.write(batch, resolve);
		});
		if (error?.code === 'EPIPE') throw new ClosedPipe();
		if (error) throw new Failure(`Can't write the output: ${causeOf(error)}.`);
		// Files and terminals never make a write wait, so much input would starve saves and Ctrl+C.
		await setImmediate();
	}
}

export async function printAll(text: string): Promise<void> {
	const printer = new Printer(process.stdout);
	printer.print(text);
	await printer.flush();
}
