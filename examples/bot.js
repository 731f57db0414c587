// Plays Pac-Cookie through --json, on the seeds from FIRST to LAST. It needs only Node.
//
//     node examples/bot.js FIRST LAST [FILE to record the last game in]
import {spawn, spawnSync} from 'node:child_process';
import {createInterface} from 'node:readline';
import {fileURLToPath} from 'node:url';

const program = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const steps = Object.entries({u: [0, -1], r: [1, 0], d: [0, 1], l: [-1, 0]});
const mostMoves = 1000;

/** The first step of the shortest safe way to a cookie, or to the exit once none is left. */
function choose({board, player, danger, exit, figures}) {
	const isGoal = (x, y) =>
		figures.cookiesLeft > 0 ? board[y][x] === '*' : x === exit.x && y === exit.y;
	const seen = new Set([player, ...danger].map(({x, y}) => `${x},${y}`));
	const queue = [player];
	for (const from of queue) {
		for (const [command, [right, down]] of steps) {
			const [x, y, first] = [from.x + right, from.y + down, from.first ?? command];
			if ((board[y]?.[x] ?? 'H') === 'H' || seen.has(`${x},${y}`)) continue;
			if (isGoal(x, y)) return first;
			seen.add(`${x},${y}`);
			queue.push({x, y, first});
		}
	}

	return queue[1]?.first ?? 'quit';
}

/** Gives the last state of a game. */
async function play(options) {
	const game = spawn(process.execPath, [program, '--json', ...options]);
	game.stderr.pipe(process.stderr, {end: false});
	game.stdin.on('error', () => {}); // The game may have ended before it reads the last command.
	let state;
	for await (const line of createInterface(game.stdout)) {
		state = JSON.parse(line);
		if (state.outcome || state.figures.moves >= mostMoves) game.stdin.end();
		else game.stdin.write(`${choose(state)}\n`);
	}

	return state ?? process.exit(1);
}

const [first = 1, last = 10, file] = process.argv.slice(2);
let [wins, overPar] = [0, 0];
for (let seed = Number(first); seed <= Number(last); seed++) {
	const deal = ['--mode', 'pac-cookie', '--seed', String(seed)];
	const {outcome, figures} = await play(file ? [...deal, '--record', file] : deal);
	console.log(`Seed ${seed}, after ${figures.moves} moves: ${outcome?.reason ?? 'Gave up.'}`);
	if (!outcome?.won) continue;
	// Par is the length of the solver's own win, which it prints one move to a line.
	const {stdout} = spawnSync(process.execPath, [program, 'solve', ...deal], {encoding: 'utf8'});
	wins++;
	overPar += figures.moves - stdout.trim().split('\n').length;
}

console.log(`Won ${wins} of ${last - first + 1}, with ${overPar} moves over par in all.`);
