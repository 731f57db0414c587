import {parentPort, workerData} from 'node:worker_threads';
import type {Command} from '../engine/commands.js';
import type {Plan, Setup} from '../engine/rules.js';
import {rulesOf} from '../games/setup.js';

/** A game travels as its setup and its log, since a state's classes can't cross threads. */
export type Question = {
	readonly kind: 'solve' | 'hint';
	readonly setup: Setup;
	readonly log: string;
};

export function answer({kind, setup, log}: Question): Plan {
	const rules = rulesOf(setup);
	// No session: the checkpoints of a long game would use up this thread's memory.
	let state = rules.start(setup);
	for (const command of log) ({state} = rules.step(state, command as Command));
	return rules.solver![kind](state);
}

parentPort?.postMessage(answer(workerData as Question));
