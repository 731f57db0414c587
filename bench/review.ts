import xterm from '@xterm/headless';
import {Command} from '../source/engine/commands.js';
import {directions} from '../source/engine/geometry.js';
import {seededRandom} from '../source/engine/random.js';
import {outcomeOf, play, type Session} from '../source/engine/session.js';
import {newGame, usualSetup} from '../source/games/setup.js';
import {formatRecord, recordOf} from '../source/storage/record.js';
import {binary, Program} from './program.js';
import {median, ms, report, type Row} from './report.js';
import {homeWith} from './storage.js';

/** Follows quick plans, but strays on one move in six, where that doesn't lose at once. */
export function sloppyGame(mode: string, seed: number, size = {}): Session {
	const random = seededRandom(seed, 1);
	let game = newGame({...usualSetup(mode, seed), ...size});
	let route = '';
	while (!outcomeOf(game)) {
		const stray = play(game, Command[directions[random(4)]!]);
		if (random(6) === 0 && !outcomeOf(stray)) {
			[game, route] = [stray, ''];
			continue;
		}

		route ||= game.rules.solver!.review.search(game.state, 2000).route || 'urdl'[random(4)]!;
		[game, route] = [play(game, route[0] as Command), route.slice(1)];
	}

	return game;
}

/** Opens a game's review from Games. Gives the times to its first mark and to its end. */
async function timeReview(game: Session): Promise<{first: number; last: number}> {
	const program = new Program(
		[binary],
		'80x24',
		homeWith({finished: [formatRecord(recordOf(game))]}),
	);
	const terminal = new xterm.Terminal({cols: 80, rows: 24, allowProposedApi: true});
	program.mirror = text => terminal.write(text);
	await program.firstFrame();
	for (const keys of ['\u001B[A\u001B[A\r', '\r', '\u001B[B']) await program.press(keys, 200);

	// Only changed cells are written, so the screen is read back through an emulator.
	const startedAt = performance.now();
	let first = 0;
	program.type('\r');
	await new Promise<void>(resolve => {
		terminal.onWriteParsed(() => {
			const lines = Array.from({length: 24}, (_, y) =>
				terminal.buffer.active.getLine(y)!.translateToString(),
			);
			if (lines.some(line => /[·!?]{16} ║$/.test(line) && /[!?]/.test(line.slice(60))))
				first ||= performance.now() - startedAt;
			if (/mark|costly|No win/.test(lines[22]!)) resolve();
		});
	});
	const last = performance.now() - startedAt;
	await program.stop();
	return {first: first || last, last};
}

export async function benchReview(): Promise<void> {
	const rows: Row[] = [];
	for (const [mode, size, count] of [
		['menu', undefined, 8],
		['pac-cookie', undefined, 8],
		['menu', {width: 30, height: 20}, 2],
		['pac-cookie', {width: 30, height: 20}, 2],
	] as const) {
		const games = Array.from({length: count}, (_, index) =>
			sloppyGame(mode, 1_000_000 + index, size),
		);
		const times = [];
		for (const game of games) times.push(await timeReview(game));
		const [first, last] = [
			Math.max(...times.map(time => time.first)),
			Math.max(...times.map(time => time.last)),
		];
		rows.push({
			figure: `${mode}, ${size ? '30x20' : 'usual board'}, ${median(games.map(game => game.position))} moves`,
			measured: `first mark ${ms(first)}; last ${ms(last)}`,
			...(!size && {target: '1 s; 10 s', met: first < 1000 && last < 10_000}),
		});
	}

	report('Review, the slowest of several games', rows);
}
