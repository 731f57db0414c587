import {extname} from 'node:path';
import type {Worker} from 'node:worker_threads';
import type {Answers, Question} from './solver-worker.js';

/** Starts the solver, and gives a function that stops it. */
export type AskSolver = <Kind extends keyof Answers>(
	question: Question<Kind>,
	onAnswer: (answer: Answers[Kind]) => void,
	onFailure: (error: Error) => void,
) => () => void;

/** It is `.ts` when the game runs from source, and `.js` in the build. */
const script = new URL(`solver-worker${extname(import.meta.url)}`, import.meta.url);

/** Asks a thread of its own, so that thinking delays no key, and its memory is freed with it. */
export const askSolver: AskSolver = (question, onAnswer, onFailure) => {
	let worker: Worker | undefined;
	let isWanted = true;

	async function start() {
		const threads = await import('node:worker_threads');
		if (!isWanted) return;
		worker = new threads.Worker(script, {
			workerData: question,
			// Left to the defaults, V8 lets a long search's garbage pile up, and reserves half a
			// gigabyte of addresses for code, which aborts the process under `ulimit -v`.
			resourceLimits: {
				maxYoungGenerationSizeMb: 3,
				maxOldGenerationSizeMb: 64,
				codeRangeSizeMb: 16,
			},
		});
		worker.on('message', answer => isWanted && onAnswer(answer));
		worker.on('error', (error: Error) => isWanted && onFailure(error));
	}

	// Keys that are already waiting come first, and may take the question back.
	setImmediate(() => void start().catch(onFailure));
	return () => {
		isWanted = false;
		void worker?.terminate();
	};
};
