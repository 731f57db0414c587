import type {Command} from '../engine/commands.js';
import {isWin} from '../engine/hints.js';
import {Failure} from '../failure.js';
import {noSolver} from '../games/replies.js';
import {newGame, withBoard} from '../games/setup.js';
import {Printer} from '../plain/printer.js';
import {withProgress} from './progress.js';
import type {Request} from './request.js';

export async function printSolution({setup, isSeedRandom}: Request): Promise<void> {
	const game = newGame(withBoard(setup));
	const {rules} = game;
	if (!rules.solver) throw new Failure(noSolver(rules), 2);
	if (isSeedRandom) console.error(`Seed: ${setup.seed}`);
	const {cookies, exit} = rules.view(game.state);
	if (cookies.count === 0 && exit === undefined) {
		throw new Failure('This board has no cookie, so there is nothing to win.');
	}

	const plan = await withProgress('Searching', report => rules.solver!.solve(game.state, report));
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
