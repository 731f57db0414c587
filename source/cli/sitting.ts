import {isatty} from 'node:tty';
import type {Session} from '../engine/session.js';
import {Failure} from '../failure.js';
import {newGame} from '../games/setup.js';
import {linesOf} from '../plain/lines.js';
import {playPlain, replayPlain} from '../plain/play.js';
import {printAll, Printer} from '../plain/printer.js';
import {Autosave} from '../storage/autosave.js';
import {causeOf} from '../storage/files.js';
import type {Library} from '../storage/library.js';
import {claimRecordFile} from '../storage/record-file.js';
import {readRecord, sessionOf} from '../storage/record.js';
import {beforeTermination} from '../terminal/termination.js';
import {commandToDeal} from './deal-again.js';
import type {Request} from './request.js';
import {randomSeed} from './values.js';
import type {Warnings} from '../warnings.js';

type Game = {readonly session: Session; readonly file?: string};

function gameOf({action, setup, replayFile}: Request, library: Library): Game {
	if (replayFile !== undefined) return {session: sessionOf(readRecord(replayFile))};
	if (action === 'play') return {session: newGame(setup)};

	const latest = library.latest();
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

/** Plays, resumes or replays, on whichever front end suits the terminal. */
export async function sit(request: Request, library: Library, warnings: Warnings): Promise<void> {
	const {action, theme, mazeFile} = request;
	const isTyped = isatty(0);
	const isPlain = request.isPlain || !isTyped || !isatty(1) || process.env['TERM'] === 'dumb';
	const recordFile = request.recordFile && claimRecordFile(request.recordFile);
	// Piped commands are a script's, and stay out of the player's own games.
	const isShelved = action === 'resume' || (action === 'play' && isTyped);
	const {warn} = warnings;
	const autosave = new Autosave({library: isShelved ? library : undefined, recordFile, warn});
	const isSaved = isShelved || recordFile !== undefined;
	if (isSaved) beforeTermination(async () => autosave.flush());

	try {
		await (isPlain ? inPlain() : onScreen());
	} finally {
		await autosave.flush();
		if (autosave.recordFailed) process.exitCode = 1;
	}

	async function inPlain() {
		const {session, file} = gameOf(request, library);
		const printer = new Printer(process.stdout);
		if (action === 'replay') return replayPlain(session, printer);

		if (action === 'play' && request.isSeedRandom) console.error(`Seed: ${session.setup.seed}`);
		autosave.open(session, file);
		const onChange = isSaved ? (next: Session) => autosave.update(next) : undefined;
		return playPlain(session, {input: linesOf(standardInput()), printer, isTyped, onChange});
	}

	async function onScreen() {
		const game = action === 'play' && !request.describesGame ? undefined : gameOf(request, library);
		const {showScreen} = await import('../ui/index.js');
		const name = action === 'replay' ? 'replay' : 'game';
		if (game && name === 'game') autosave.open(game.session, game.file);
		const services = {library, autosave, warnings, theme, randomSeed};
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
