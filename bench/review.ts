import {Command} from '../source/engine/commands.js';
import {directions} from '../source/engine/geometry.js';
import {seededRandom} from '../source/engine/random.js';
import {outcomeOf, play, type Session} from '../source/engine/session.js';
import {newGame, usualSetup} from '../source/games/setup.js';
import {makeRecord} from '../source/storage/record.js';
import {binary, Program} from './program.js';
import {median, ms, report, type Row} from './report.js';
import {homeWith} from './storage.js';

/** Follows quick plans, but strays on one move in six, to a cell where that doesn't lose at once. */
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
	const program = new Program([binary], '80x24', homeWith({finished: [makeRecord(game)]}));
	await program.firstFrame();
	for (const keys of ['\u001B[A\u001B[A\r', '\r', '\u001B[B']) await program.press(keys, 200);

	const startedAt = performance.now();
	let first = 0;
	await new Promise<void>(resolve => {
		program.onOutput = text => {
			if (/[m\b][!?]/.test(text)) first ||= performance.now() - startedAt;
			if (/mark(?!.*take)|costly/.test(text) && performance.now() - startedAt > 60) resolve();
		};
		program.type('\r');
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
