import {Command, isStep, steering} from '../engine/commands.js';
import {type Direction, turn} from '../engine/geometry.js';
import type {Rules} from '../engine/rules.js';

export type Move = {
	/** The state that it was made from, and its place in the log. */
	readonly from: unknown;
	readonly position: number;
	readonly way: Direction;
};

/** The moves in a log up to its result, and the state that they lead to. Turns are no moves. */
export function movesOf(rules: Rules, start: unknown, log: string): {moves: Move[]; end: unknown} {
	const {movesIn} = rules.solver!.review;
	const moves: Move[] = [];
	let state = start;
	for (let position = 0; position < log.length && !rules.outcome(state); position++) {
		const from = state;
		const command = log[position] as Command;
		({state} = rules.step(from, command));
		if (isStep(command) && movesIn(state) > movesIn(from))
			moves.push({from, position, way: rules.view(state).player.facing});
	}

	return {moves, end: state};
}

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

	offer(made: number, route: string): void {
		if (!this.#keep(made, route)) return;
		let earlier = made;
		while (
			earlier > 0 &&
			this.#keep(earlier - 1, Command[this.moves[earlier - 1]!.way] + this.#routes[earlier]!)
		)
			earlier--;

		for (let later = made + 1; later < this.moves.length; later++) {
			const mended = this.#mend(later, this.#routes[later - 1]!);
			if (mended === undefined || !this.#keep(later, mended)) return;
		}
	}

	#keep(made: number, route: string): boolean {
		const isShorter = made + route.length < this.total(made);
		if (isShorter) this.#routes[made] = route;
		return isShorter;
	}

	/** A route from one move earlier, adapted to the move that was made instead. */
	#mend(made: number, route: string): string | undefined {
		const {way} = this.moves[made - 1]!;
		// He took one of its steps early, or was blocked, or can step back.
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

export const firstWayOf = (route: string): Direction => steering[route[0] as Command]!;
