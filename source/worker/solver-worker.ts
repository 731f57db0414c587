import {parentPort, workerData} from 'node:worker_threads';
import type {Plan} from '../engine/rules.js';
import {restore} from '../engine/session.js';
import type {Setup} from '../engine/setup.js';
import {rulesOf} from '../games/setup.js';

/** A game travels as its setup and its log, since a state's classes can't cross threads. */
export type Question = {
	readonly kind: 'solve' | 'hint';
	readonly setup: Setup;
	readonly log: string;
};

export function answer({kind, setup, log}: Question): Plan {
	const {rules, state} = restore(rulesOf(setup), setup, log);
	return rules.solver![kind](state);
}

parentPort?.postMessage(answer(workerData as Question));
