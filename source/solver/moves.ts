import {type Command, isStep} from '../engine/commands.js';
import type {Direction} from '../engine/geometry.js';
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
