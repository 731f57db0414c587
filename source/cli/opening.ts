import type {Session} from '../engine/session.js';
import type {Setup} from '../engine/setup.js';
import {Failure} from '../failure.js';
import type {Autosave} from '../storage/autosave.js';
import type {Library, StoredGame} from '../storage/library.js';
import {replayOf} from '../storage/load-game.js';
import {readRecord} from '../storage/record.js';
import type {Recorder} from '../storage/recorder.js';
import type {WriteQueue} from '../storage/write-queue.js';
import type {Warnings} from '../warnings.js';
import type {Request} from './request.js';

/** What the program opens with. */
export type Opening =
	| {readonly kind: 'replay'; readonly session: Session}
	| {readonly kind: 'resume'; readonly stored: StoredGame}
	| {readonly kind: 'new'; readonly setup: Setup};

export type Saves = {readonly library: Library; readonly autosave: Autosave};

/** What either front end is handed. */
export type Launch = {
	readonly request: Request;
	readonly opening: Opening;
	readonly warnings: Warnings;
	readonly writes: WriteQueue;
	readonly recorder?: Recorder;
};

export async function openingOf(request: Request, library: Library | undefined): Promise<Opening> {
	const {action, replayFile, setup} = request;
	if (replayFile !== undefined) return {kind: 'replay', session: replayOf(readRecord(replayFile))};
	if (action !== 'resume') return {kind: 'new', setup};

	await library!.read('unfinished');
	const latest = library!.list('unfinished').at(-1);
	const stored = latest && library!.open(latest.id);
	if (!stored) throw new Failure('There is no unfinished game to resume.');
	return {kind: 'resume', stored};
}
