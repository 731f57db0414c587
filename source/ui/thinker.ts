import type {Worker} from 'node:worker_threads';
import type {Host} from './host.js';

/** Asks a thread of its own, so that thinking delays no key, and its memory is freed with it. */
export const thinkInWorker: Host['think'] = (question, onAnswer) => {
	let worker: Worker | undefined;
	// Keys that are already waiting come first, and may take the question back.
	const start = setImmediate(() => {
		const threads = process.getBuiltinModule('node:worker_threads');
		worker = new threads.Worker(new URL('thinker-worker.js', import.meta.url), {
			workerData: question,
			// Left to the defaults, V8 lets a long search's garbage pile up.
			resourceLimits: {maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 64},
		});
		worker.on('message', onAnswer);
		// Running out of memory ends the search, not the game.
		worker.on('error', () => onAnswer({verdict: 'unknown', route: ''}));
	});

	return () => {
		clearImmediate(start);
		void worker?.off('message', onAnswer).terminate();
	};
};
