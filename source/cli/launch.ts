import {isatty} from 'node:tty';
import type {Session} from '../engine/session.js';
import {Failure} from '../failure.js';
import {newGame} from '../games/setup.js';
import {linesOf} from '../plain/lines.js';
import {playPlain, replayPlain} from '../plain/play.js';
import {printAll, Printer} from '../plain/printer.js';
import {Autosave} from '../storage/autosave.js';
import {causeOf} from '../storage/files.js';
import type {GameStore} from '../storage/game-store.js';
import {checkRecordPath} from '../storage/record-path.js';
import {readRecord, sessionOf} from '../storage/record.js';
import {beforeTermination} from '../terminal/termination.js';
import type {Warnings} from '../warnings.js';
import {askSolver} from '../worker/ask-solver.js';
import {commandToDeal} from './deal-again.js';
import type {Request} from './request.js';
import {randomSeed} from './values.js';

type Game = {readonly session: Session; readonly file?: string};

function gameOf({action, setup, replayFile}: Request, store: GameStore): Game {
	if (replayFile !== undefined) return {session: sessionOf(readRecord(replayFile))};
	if (action === 'play') return {session: newGame(setup)};

	const latest = store.latest();
	if (!latest) throw new Failure('There is no unfinished game to resume.');
	return {session: sessionOf(latest.record), file: latest.file};
}

async function* standardInput(): AsyncGenerator<string> {
	try {
		yield* process.stdin.setEncoding('utf8');
	} catch (error) {
		throw new Failure(`Can't read the input: ${causeOf(error)}.`);
	}
}

/** Ink's layout engine is WebAssembly, for which Node reserves 10 GB of addresses. */
function explainNoScreen(error: unknown): never {
	if (!/WebAssembly.*memory/is.test(String(error))) throw error;
	throw new Failure(
		'The full screen needs more virtual memory than `ulimit -v` allows. ' +
			'Set NODE_OPTIONS=--disable-wasm-trap-handler to lift that need, or play with --plain.',
	);
}

/** Plays, resumes or replays, on whichever front end suits the terminal. */
export async function launch(
	request: Request,
	store: GameStore,
	warnings: Warnings,
): Promise<void> {
	const {action, theme, mazeFile} = request;
	const isTyped = isatty(0);
	const isPlain = request.isPlain || !isTyped || !isatty(1) || process.env['TERM'] === 'dumb';
	const recordFile = request.recordFile && checkRecordPath(request.recordFile);
	// Piped commands are a script's, and stay out of the player's own games.
	const isShelved = action === 'resume' || (action === 'play' && isTyped);
	const {warn} = warnings;
	const autosave = new Autosave({store: isShelved ? store : undefined, recordFile, warn});
	const isSaved = isShelved || recordFile !== undefined;
	if (isSaved) beforeTermination(async () => autosave.flush());

	try {
		await (isPlain ? inPlain() : onScreen());
	} finally {
		await autosave.flush();
		if (autosave.recordFailed) process.exitCode = 1;
	}

	async function inPlain() {
		const {session, file} = gameOf(request, store);
		const printer = new Printer(process.stdout);
		if (action === 'replay') return replayPlain(session, printer);

		if (action === 'play' && request.isSeedRandom) console.error(`Seed: ${session.setup.seed}`);
		autosave.open(session, file);
		const onChange = isSaved ? (next: Session) => autosave.update(next) : undefined;
		return playPlain(session, {input: linesOf(standardInput()), printer, isTyped, onChange});
	}

	async function onScreen() {
		const game = action === 'play' && !request.describesGame ? undefined : gameOf(request, store);
		const {showScreen} = await import('./full-screen.js').catch(explainNoScreen);
		const name = action === 'replay' ? 'replay' : 'game';
		if (game && name === 'game') autosave.open(game.session, game.file);
		const services = {store, autosave, warnings, theme, randomSeed, askSolver};
		await warnings.holdDuring(async () =>
			showScreen(game ? {name, session: game.session} : {name: 'start'}, services),
		);

		if (!autosave.session) return;
		const {rules, state, setup} = autosave.session;
		const isSameMaze = setup.maze === request.setup.maze;
		const command = commandToDeal(setup, isSameMaze ? mazeFile : undefined);
		await printAll(`${rules.transcript.closing(state)}\nTo play this deal again:\n${command}\n`);
	}
}
