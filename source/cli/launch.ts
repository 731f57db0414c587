import {isatty} from 'node:tty';
import {isWin} from '../engine/hints.js';
import type {Plan} from '../engine/rules.js';
import type {Setup} from '../engine/setup.js';
import {wordHint} from '../games/replies.js';
import {bestsOf} from '../results/bests.js';
import {printAll} from '../plain/printer.js';
import {askSolver} from '../solver/thread/ask-solver.js';
import {Autosave} from '../storage/autosave.js';
import {dataFolder} from '../storage/data-folder.js';
import {Library} from '../storage/library.js';
import {checkRecordPath, Recorder} from '../storage/recorder.js';
import {WriteQueue} from '../storage/write-queue.js';
import {checkAddressSpace} from '../terminal/address-space.js';
import {beKillable} from '../terminal/termination.js';
import type {Warnings} from '../warnings.js';
import {isTypedIn, launchPlain} from './launch-plain.js';
import {openingOf, type Saves} from './opening.js';
import type {Request} from './request.js';
import {scoresAsJson, scoreTable} from './scores.js';

async function openSaves(writes: WriteQueue, warnings: Warnings): Promise<Saves> {
	const library = new Library(await dataFolder(), writes, warnings.warn);
	return {library, autosave: new Autosave(library, writes, askSolver)};
}

/** A puzzle from a file can be played all the same, so that its author can see what is wrong. */
async function warnIfNoWin(setup: Setup, {warn}: Warnings): Promise<void> {
	const plan = await new Promise<Plan>((resolve, reject) => {
		askSolver({kind: 'hint', setup, log: ''}, resolve, reject);
	});
	if (!isWin(plan)) warn(wordHint(plan, String));
}

export async function printScores({isJson}: Request, warnings: Warnings): Promise<void> {
	const writes = new WriteQueue(warnings.warn);
	const {library, autosave} = await openSaves(writes, warnings);
	await library.read('finished');
	await autosave.findMissingPars();
	await writes.close();
	await printAll((isJson ? scoresAsJson : scoreTable)(bestsOf(library.list('finished'))));
}

/** Plays, resumes or replays, on whichever front end suits the terminal. */
export async function launch(request: Request, warnings: Warnings): Promise<void> {
	const {action, recordFile} = request;
	const isPlain = request.isPlain || !isatty(0) || !isatty(1) || process.env['TERM'] === 'dumb';
	if (isatty(0)) beKillable();
	const writes = new WriteQueue(warnings.warn);
	const recorder =
		recordFile === undefined ? undefined : new Recorder(checkRecordPath(recordFile), writes);

	// Piped commands are a script's. They stay out of the player's own games, and need no home.
	const isSaved = !isPlain || action === 'resume' || (action === 'play' && isTypedIn(request));
	const saves = isSaved ? await openSaves(writes, warnings) : undefined;
	const opening = await openingOf(request, saves?.library);
	if (request.mazeFile && request.setup.puzzle) await warnIfNoWin(request.setup, warnings);
	const shared = {request, opening, warnings, writes, recorder};

	try {
		if (isPlain) return await launchPlain(shared, saves);
		checkAddressSpace();
		const {launchScreen} = await import('./launch-screen.js');
		await launchScreen(shared, saves!);
	} finally {
		await writes.close();
		if (recorder?.isBehind) process.exitCode = 1;
	}
}
