import {Command} from '../source/engine/commands.js';
import {directions} from '../source/engine/geometry.js';
import {seededRandom} from '../source/engine/random.js';
import {outcomeOf, play, type Session} from '../source/engine/session.js';
import {newGame, usualSetup} from '../source/games/setup.js';
import {formatRecord, recordOf} from '../source/storage/record.js';
import {binary, Program, Screen} from './program.js';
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

/** Opens a game's review from Games. Gives the time until it shows its first mark, or has none. */
async function timeReview(game: Session): Promise<number> {
	const home = homeWith({finished: [formatRecord(recordOf(game))]});
	const program = new Program([binary], '80x24', home);
	const screen = new Screen(program, '80x24');
	await program.firstFrame();
	await screen.highlight('Games');
	await screen.timeUntil('\r', /1 of 1/);
	await screen.timeUntil('\r', /Review/);
	await screen.highlight('Review');
	const time = await screen.timeUntil('\r', /^(?![^]*Looking for)[^]*speed/);
	await program.stop();
	return time;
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
		const slowest = Math.max(...times);
		rows.push({
			figure: `${mode}, ${size ? '30x20' : 'usual board'}, ${median(games.map(game => game.position))} moves`,
			measured: ms(slowest),
			...(!size && {target: '3 s', met: slowest < 3000}),
		});
	}

	report('Time until a review opens at its first mark, the slowest of several games', rows);
}
