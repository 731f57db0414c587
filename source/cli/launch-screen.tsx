// First, because it settles the environment that Ink and chalk read as they load.
import {runFullScreen} from '../terminal/run.js';
import {existsSync} from 'node:fs';
import {outcomeOf, type Session} from '../engine/session.js';
import type {Setup} from '../engine/setup.js';
import {lines} from '../engine/text.js';
import {newGame, newReplay, rulesOf} from '../games/setup.js';
import {printAll} from '../plain/printer.js';
import {isLong, loadGame} from '../storage/load-game.js';
import {readRecord} from '../storage/record.js';
import {Settings} from '../storage/settings.js';
import {App} from '../ui/app.js';
import type {Screen} from '../ui/navigation.js';
import {askSolver} from '../solver/thread/ask-solver.js';
import {commandToDeal} from './deal-again.js';
import type {Launch, Saves} from './launch.js';
import type {Request} from './request.js';
import {shareLines} from './share.js';
import {randomSeed} from './values.js';

/** A game that the command line names takes nothing from the remembered settings. */
function firstScreen({request, resumed}: Launch, {autosave}: Saves): Screen {
	const themeOf = (setup: Setup) => request.theme ?? rulesOf(setup).screen.theme;
	if (request.replayFile !== undefined) {
		const {setup, commands, par} = readRecord(request.replayFile);
		return {name: 'replay', session: {...newReplay(setup, commands), par}, theme: themeOf(setup)};
	}

	if (!resumed && !request.describesGame) return {name: 'start'};
	const theme = themeOf((resumed?.record ?? request).setup);
	if (resumed && isLong(resumed.record)) return {name: 'loading', stored: resumed, theme};
	const session = resumed ? loadGame(resumed.record) : newGame(request.setup);
	return {name: 'game', session: autosave.open(session, resumed), theme};
}

/** What the shell is left with. */
function closingLines(session: Session, request: Request, {store, autosave}: Saves): string {
	const {rules, state, setup} = session;
	const mazeFile = setup.maze === request.setup.maze ? request.mazeFile : undefined;
	const isKept = existsSync(autosave.file ?? '') && !outcomeOf(session);
	const wayBack =
		autosave.file === store.latest()?.file
			? ['The game is saved. To go on with it:', 'pac-cookie resume']
			: ['The game is saved, under Games on the start screen.'];
	const again = ['To play this deal again:', commandToDeal(setup, mazeFile)];
	return `${rules.transcript.closing(state)}\n${lines([...(isKept ? wayBack : []), ...again])}`;
}

export async function launchScreen(launch: Launch, saves: Saves): Promise<void> {
	const {request, warnings, writes, recorder} = launch;
	const first = firstScreen(launch, saves);
	const settings = new Settings(saves.store.folder, writes, request.theme);
	const now = () => new Date().toISOString();
	const services = {...saves, recorder, settings, warnings, askSolver, randomSeed, now};
	await warnings.holdDuring(async () =>
		runFullScreen(
			size => <App first={first} services={services} size={size} />,
			async () => writes.flush().then(warnings.printHeld),
		),
	);

	await saves.autosave.close(() => console.error('Working out par for your win…'));
	await writes.flush();
	const {session} = saves.autosave;
	if (session) await printAll(closingLines(session, request, saves));
	await printAll(await shareLines(saves));
}
