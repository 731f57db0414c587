import {execFile} from 'node:child_process';
import {availableParallelism} from 'node:os';
import {benchArcadeBot} from './arcade-bot.js';
import {benchArcade, benchLongArcade} from './arcade.js';
import {benchPlain} from './plain.js';
import {benchPuzzles} from './puzzle.js';
import {benchReview} from './review.js';
import {benchIdle, benchKeys, benchLaunch, benchMemory} from './screen.js';
import {benchSolver} from './solver.js';
import {benchStorage} from './storage.js';

type Parts = Record<string, () => Promise<void>>;

/** These go by the clock, so each has the machine to itself. */
const timed: Parts = {
	launch: benchLaunch,
	keys: benchKeys,
	plain: benchPlain,
	storage: benchStorage,
	arcade: benchArcade,
	review: benchReview,
};

/** These count memory, moves or CPU time, so they run side by side, the longest first. */
const untimed: Parts = {
	long: benchLongArcade,
	solver: benchSolver,
	memory: benchMemory,
	puzzles: benchPuzzles,
	bot: benchArcadeBot,
	idle: benchIdle,
};

const parts = {...timed, ...untimed};
const mostMinutes = 10;

/** Each part gets a process of its own, since V8 runs the solver slower after other games. */
async function runApart(name: string): Promise<void> {
	const command = [...process.execArgv, process.argv[1]!, '--here', name];
	const limit = {timeout: mostMinutes * 60_000, killSignal: 'SIGKILL'} as const;
	const startedAt = performance.now();
	await new Promise<void>(resolve => {
		execFile(process.execPath, command, limit, (error, stdout, stderr) => {
			const ending = error?.killed ? 'was stopped' : error ? 'failed' : 'passed';
			const seconds = ((performance.now() - startedAt) / 1000).toFixed(0);
			console.log(`${stdout}${stderr}\nThe part "${name}" ${ending} after ${seconds} s.`);
			if (error) process.exitCode = 1;
			resolve();
		});
	});
}

const words = process.argv.slice(2);
if (words[0] === '--here') {
	await parts[words[1]!]!();
} else {
	const asked = words.length > 0 ? words : Object.keys(parts);
	const unknown = asked.find(name => !Object.hasOwn(parts, name));
	if (unknown) throw new Error(`No part ${unknown}. Use ${Object.keys(parts).join(', ')}.`);
	for (const name of asked.filter(name => name in timed)) await runApart(name);

	const waiting = asked.filter(name => name in untimed);
	// One lane more than there are cores, as the long game of arcade mostly waits.
	const lanes = Array.from({length: availableParallelism() + 1}, async () => {
		while (waiting.length > 0) await runApart(waiting.shift()!);
	});
	await Promise.all(lanes);
}
