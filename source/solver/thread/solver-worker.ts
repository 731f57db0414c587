import {parentPort, workerData} from 'node:worker_threads';
import type {Plan} from '../../engine/rules.js';
import {playLog} from '../../engine/session.js';
import type {Setup} from '../../engine/setup.js';
import {newGame, withBoard} from '../../games/setup.js';
import {hintFor} from '../hint.js';
import {review, type Review} from '../review.js';

export type Answers = {make: Setup; solve: Plan; hint: Plan; review: Review};

/** A game travels as its setup and its log, since a state's classes can't cross threads. */
export type Question<Kind = keyof Answers> = {
	readonly kind: Kind;
	readonly setup: Setup;
	readonly log: string;
};

export function answer({kind, setup, log}: Question): Answers[keyof Answers] {
	if (kind === 'make') return withBoard(setup);
	const game = newGame(setup);
	if (kind === 'review') return review(game.rules, game.state, log);
	return kind === 'hint' ? hintFor(playLog(game, log)) : game.rules.solver!.solve(game.state);
}

parentPort?.postMessage(answer(workerData as Question));
