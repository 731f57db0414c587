import type {Command} from '../engine/commands.js';
import {isWin, noSolver} from '../engine/hints.js';
import {Failure} from '../failure.js';
import {newGame} from '../games/setup.js';
import {Printer} from '../plain/printer.js';
import type {Request} from './request.js';

/** A search that ends sooner than this shows no progress at all. */
const patience = 300;

function showProgress(): (progress: number) => void {
	let due = performance.now() + patience;
	return progress => {
		if (performance.now() < due) return;
		due = performance.now() + 100;
		process.stderr.write(`\rSearching: ${Math.floor(progress * 100)}%`.padEnd(16));
	};
}

export async function printSolution({setup, isSeedRandom}: Request): Promise<void> {
	const game = newGame(setup);
	const {rules} = game;
	if (!rules.solver) throw new Failure(noSolver(rules), 2);
	if (isSeedRandom) console.error(`Seed: ${setup.seed}`);
	if (rules.view(game.state).cookies.count === 0) {
		throw new Failure('This board has no cookie, so there is nothing to win.');
	}

	const {isTTY} = process.stderr;
	const started = performance.now();
	const plan = rules.solver.solve(game.state, isTTY ? showProgress() : undefined);
	if (isTTY && performance.now() - started > patience)
		process.stderr.write(`\r${' '.repeat(16)}\r`);

	if (plan.verdict === 'impossible') throw new Failure('This game is impossible to win.');
	if (plan.verdict === 'partial') throw new Failure('This board is too large to solve whole.');
	if (!isWin(plan)) throw new Failure('No win was found for this game.');

	const printer = new Printer(process.stdout);
	let {state} = game;
	for (const command of plan.route as Iterable<Command>) {
		printer.print(`${rules.transcript.spell(state, command).join('\n')}\n`);
		if (printer.isFull) await printer.flush();
		({state} = rules.step(state, command));
	}

	await printer.flush();
}
