import {type CellSet, has, remove, sameMembers} from '../../engine/cell-set.js';
import type {Cell} from '../../engine/geometry.js';
import {mix} from '../../engine/random.js';
import type {Space} from '../../solver/beam.js';
import {cookiesToEat, goalOf, lossCost, travelCost, worthOf} from './estimates.js';
import {type CookieState, isLost, step} from './game.js';

/** A state, with running totals that spare the search from looking at the whole board. */
export type SearchNode = {
	readonly state: CookieState;
	readonly toEat: CellSet;
	/** It is kept until the player eats, so that a long walk is not planned anew at each step. */
	readonly goal: Cell;
	/** The worth of the cookies that have gone since the search began, whoever ate them. */
	readonly cleared: number;
	/** A hash of those cookies, in any order. */
	readonly fingerprint: number;
};

export function rootOf(state: CookieState): SearchNode {
	const toEat = cookiesToEat(state);
	return {state, toEat, goal: goalOf(state, toEat), cleared: 0, fingerprint: 0};
}

/** Looks for a quick win, in which the ghosts do much of the eating. */
export const hasty: Space<SearchNode> = {
	after(before, command) {
		const {state} = step(before.state, command);
		if (state.moves === before.state.moves) return undefined;
		if (isLost(state)) return undefined;

		let {toEat, cleared, fingerprint} = before;
		let keepsGoal = state.score === before.state.score;
		for (const {cell} of [state.player, ...state.ghosts]) {
			if (!has(before.state.cookies, cell)) continue;
			cleared += worthOf(state, toEat, cell);
			fingerprint ^= mix(cell);
			toEat = remove(toEat, cell);
			if (cell === before.goal) keepsGoal = false;
		}

		const goal = keepsGoal ? before.goal : goalOf(state, toEat);
		return {state, toEat, goal, cleared, fingerprint};
	},

	cost: ({state, goal, cleared}) => travelCost(state, goal) - cleared,

	hash: ({state: {player, ghosts}, fingerprint}) =>
		ghosts.reduce((hash, {cell}) => mix(hash) ^ cell, fingerprint ^ player.cell),

	covers: ({state}, {state: other}) =>
		state.score >= other.score &&
		state.player.cell === other.player.cell &&
		state.ghosts.every(({cell}, index) => cell === other.ghosts[index]!.cell) &&
		sameMembers(state.cookies, other.cookies),
};

/** Keeps cookies from the ghosts, for when the target is in doubt. */
export const thrifty: Space<SearchNode> = {
	...hasty,
	cost: node => hasty.cost(node) + lossCost(node.state),
};
