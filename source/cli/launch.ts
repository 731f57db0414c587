import {isatty} from 'node:tty';
import {Failure} from '../failure.js';
import {Autosave} from '../storage/autosave.js';
import {dataFolder} from '../storage/data-folder.js';
import {GameStore, type StoredGame} from '../storage/game-store.js';
import {checkRecordPath} from '../storage/record-path.js';
import {Recorder} from '../storage/recorder.js';
import {WriteQueue} from '../storage/write-queue.js';
import {beKillable} from '../terminal/termination.js';
import type {Warnings} from '../warnings.js';
import {askSolver} from '../solver/thread/ask-solver.js';
import {launchPlain} from './launch-plain.js';
import type {Request} from './request.js';

export type Saves = {readonly store: GameStore; readonly autosave: Autosave};

/** What either front end is handed. */
export type Launch = {
	readonly request: Request;
	readonly warnings: Warnings;
	readonly writes: WriteQueue;
	readonly recorder?: Recorder;
	/** The game that `resume` opens. */
	readonly resumed?: StoredGame;
};

/** Ink's layout engine is WebAssembly, for which Node reserves 10 GB of addresses. */
function explainNoScreen(error: unknown): never {
	if (!/WebAssembly.*memory/is.test(String(error))) throw error;
	throw new Failure(
		'The full screen needs more virtual memory than `ulimit -v` allows. ' +
			'Set NODE_OPTIONS=--disable-wasm-trap-handler to lift that need, or play with --plain.',
	);
}

function latestIn(store: GameStore): StoredGame {
	for (const file of store.list('unfinished')) {
		const stored = store.read(file);
		if (stored) return stored;
	}

	throw new Failure('There is no unfinished game to resume.');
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
	const isSaved = !isPlain || action === 'resume' || (action === 'play' && isatty(0));
	const store = isSaved ? new GameStore(await dataFolder(), warnings.warn) : undefined;
	const saves = store && {store, autosave: new Autosave(store, writes, askSolver)};
	const resumed = store && action === 'resume' ? latestIn(store) : undefined;
	const shared = {request, warnings, writes, recorder, resumed};

	try {
		if (isPlain) return await launchPlain(shared, saves);
		const {launchScreen} = await import('./launch-screen.js').catch(explainNoScreen);
		await launchScreen(shared, saves!);
	} finally {
		await writes.close();
		if (recorder?.isBehind) process.exitCode = 1;
	}
}
