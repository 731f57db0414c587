// First, because it settles the environment that Ink and chalk read as they load.
import {runFullScreen} from '../terminal/run.js';
import {isFinished, type Session} from '../engine/session.js';
import type {Setup} from '../engine/setup.js';
import {lines} from '../engine/text.js';
import {fixedBoardOf, rulesOf} from '../games/setup.js';
import {printAll} from '../plain/printer.js';
import {localTime} from '../results/dates.js';
import {askSolver} from '../solver/thread/ask-solver.js';
import {Settings} from '../storage/settings.js';
import {copyToClipboard} from '../terminal/clipboard.js';
import {App} from '../ui/app.js';
import {resumeScreen, type Screen, newGameScreen} from '../ui/navigation.js';
import {commandToDeal} from './deal-again.js';
import type {Launch, Saves} from './opening.js';
import type {Request} from './request.js';
import {shareLines} from './share.js';
import {randomSeed} from './values.js';

/** A game that the command line names takes nothing from the remembered settings. */
function firstScreen({request, opening}: Launch): Screen {
	const themeOf = (setup: Setup) => request.theme ?? rulesOf(setup).screen.theme;
	switch (opening.kind) {
		case 'replay':
			return {name: 'replay', session: opening.session, theme: themeOf(opening.session.setup)};
		case 'resume':
			return resumeScreen(opening.stored, themeOf(opening.stored.record.setup));
		case 'new':
			if (request.namesModeOnly && opening.setup.mode === 'puzzle') return {name: 'puzzles'};
			return request.describesGame
				? newGameScreen(opening.setup, themeOf(opening.setup))
				: {name: 'start'};
	}
}

/** What the shell is left with. */
function closingLines(
	session: Session,
	request: Request,
	{library, autosave: {id}}: Saves,
): string {
	const {rules, state, setup} = session;
	const mazeFile =
		fixedBoardOf(setup) === fixedBoardOf(request.setup) ? request.mazeFile : undefined;
	const isKept = id !== undefined && library.isSaved(id) && !isFinished(session);
	const unfinished = library.list('unfinished');
	const wayBack =
		id === unfinished.at(-1)?.id
			? ['The game is saved. To go on with it:', 'pac-cookie resume']
			: ['The game is saved, under Games on the start screen.'];
	// No flag asks for the old arcade rules.
	const again = setup.rules ? [] : ['To play this game again:', commandToDeal(setup, mazeFile)];
	return `${rules.transcript.closing(state)}\n${lines([...(isKept ? wayBack : []), ...again])}`;
}

export async function launchScreen(launch: Launch, saves: Saves): Promise<void> {
	const {request, warnings, writes, recorder} = launch;
	const {library, autosave} = saves;
	const first = firstScreen(launch);
	const settings = new Settings(library.folder, writes, request);
	void library.refresh().then(async () => autosave.findMissingPars());
	const outside = {askSolver, randomSeed, now: localTime, copy: copyToClipboard};
	const services = {...saves, recorder, settings, warnings, ...outside};
	await warnings.holdDuring(async () =>
		runFullScreen(
			terminal => <App first={first} services={services} terminal={terminal} />,
			async () => writes.flush().then(warnings.printHeld),
		),
	);

	await autosave.close(() => console.error('Working out par for your win…'));
	const {session} = autosave;
	// Another window may have saved a game since, which `resume` would open.
	if (autosave.id !== undefined) await library.read('unfinished');
	if (session) await printAll(closingLines(session, request, saves));
	await printAll(await shareLines(saves));
}
