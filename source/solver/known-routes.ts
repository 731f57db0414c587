import {Command} from '../engine/commands.js';
import {turn} from '../engine/geometry.js';
import type {Rules} from '../engine/rules.js';
import type {Move} from './moves.js';

/**
 * The shortest win that is known from each point of a game. What is learnt at one point is passed
 * on to the others, so the totals never fall from one move to the next.
 */
export class KnownRoutes {
	/** For each number of moves made. */
	readonly #routes: Array<string | undefined> = [];

	constructor(
		private readonly rules: Rules,
		private readonly moves: readonly Move[],
	) {}

	from(made: number): string | undefined {
		return this.#routes[made];
	}

	/** The length of the whole game by that route. */
	total(made: number): number {
		return made + (this.#routes[made]?.length ?? Infinity);
	}

	/** Keeps a winning route if it is the shortest so far, and passes it on both ways. */
	offer(made: number, route: string): void {
		if (!this.#keep(made, route)) return;
		let earlier = made;
		while (
			earlier > 0 &&
			this.#keep(earlier - 1, Command[this.moves[earlier - 1]!.way] + this.#routes[earlier]!)
		)
			earlier--;

		for (let later = made + 1; later < this.moves.length; later++) {
			const adapted = this.#adapt(later, this.#routes[later - 1]!);
			if (adapted === undefined || !this.#keep(later, adapted)) return;
		}
	}

	#keep(made: number, route: string): boolean {
		const isShorter = made + route.length < this.total(made);
		if (isShorter) this.#routes[made] = route;
		return isShorter;
	}

	/** A route from one move earlier, adapted to the move that was made instead. */
	#adapt(made: number, route: string): string | undefined {
		const {way} = this.moves[made - 1]!;
		// The player took one of its steps early, or was blocked, or can step back.
		const guesses = [route.replace(Command[way], ''), route, Command[turn(way, 2)] + route];
		return guesses.find(guess => this.#wins(this.moves[made]!.from, guess));
	}

	#wins(from: unknown, route: string): boolean {
		const {rules} = this;
		const {movesIn} = rules.solver!.review;
		let state = from;
		for (const command of route) ({state} = rules.step(state, command as Command));
		return rules.outcome(state)?.result === movesIn(from) + route.length;
	}
}
