import {isatty} from 'node:tty';
import type {Session} from '../engine/session.js';
import {newGame, rulesOf, withBoard} from '../games/setup.js';
import {standardInput} from '../plain/input.js';
import {playPlain, replayPlain} from '../plain/play.js';
import {printAll, Printer} from '../plain/printer.js';
import {loadLongGame} from '../storage/load-game.js';
import {beforeTermination} from '../terminal/termination.js';
import {askSize} from './ask-size.js';
import type {Launch, Saves} from './opening.js';
import {withProgress} from './progress.js';
import type {Request} from './request.js';
import {shareLines} from './share.js';

/** Git Bash may give a program pipes even where a person is typing. */
const noConsole =
	'There is no console, so this is plain mode. ' +
	'For the full screen, start it with winpty, or in Windows Terminal.';

/** Whether a person gives the commands. JSON is a program's, even through a terminal. */
export const isTypedIn = ({isJson}: Request): boolean => isatty(0) && !isJson;

export async function launchPlain(launch: Launch, saves: Saves | undefined): Promise<void> {
	const {request, opening, writes, recorder} = launch;
	const printer = new Printer(process.stdout);
	if (opening.kind === 'replay') return replayPlain(opening.session, printer, request.isJson);

	const isTyped = isTypedIn(request);
	if (process.env['MSYSTEM'] && !request.isPlain && !isTyped && !isatty(1))
		console.error(noConsole);
	const input = standardInput();
	const resumed = opening.kind === 'resume' ? opening.stored : undefined;
	const isAsked = !resumed && !request.describesGame && isTyped && isatty(1);
	const answer = isAsked ? await askSize(rulesOf(request.setup), input, printer) : undefined;
	const start = resumed
		? await withProgress('Opening', async onProgress => loadLongGame(resumed.record, {onProgress}))
		: newGame(withBoard({...request.setup, ...answer?.size}));
	if (!resumed && request.isSeedRandom) console.error(`Seed: ${start.setup.seed}`);
	// A save must come after every stored game, whatever the clock says.
	if (!resumed) void saves?.library.refresh();
	saves?.autosave.open(start, resumed && {id: resumed.id, begun: resumed.record.begun});
	recorder?.record(start);

	// A program may be playing, or the player may be taking his time over a real-time game.
	const isHelped = saves && (!isTyped || start.rules.clock);
	let isGuarded = false;
	function onChange(played: Session) {
		const session = isHelped ? {...played, assisted: true} : played;
		saves?.autosave.update(session);
		recorder?.record(session);
		// Until there is something to save, signals simply kill, even in the background.
		if (!isGuarded) beforeTermination(async () => writes.flush());
		isGuarded = true;
	}

	async function* commands() {
		yield answer?.typedAhead ?? [];
		yield* input;
	}

	await playPlain(start, {
		input: commands(),
		printer,
		isTyped,
		isJson: request.isJson,
		onChange: (saves ?? recorder) && onChange,
	});
	await saves?.autosave.close();
	if (saves && isTyped && isatty(1)) await printAll(await shareLines(saves));
}
