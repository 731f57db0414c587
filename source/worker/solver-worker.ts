import {parentPort, workerData} from 'node:worker_threads';
import type {Plan} from '../engine/rules.js';
import {playLog} from '../engine/session.js';
import type {Setup} from '../engine/setup.js';
import {newGame} from '../games/setup.js';

/** A game travels as its setup and its log, since a state's classes can't cross threads. */
export type Question = {
	readonly kind: 'solve' | 'hint';
	readonly setup: Setup;
	readonly log: string;
};

export function answer({kind, setup, log}: Question): Plan {
	const {rules, state} = playLog(newGame(setup), log);
	return rules.solver![kind](state);
}

parentPort?.postMessage(answer(workerData as Question));
