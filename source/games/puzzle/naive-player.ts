import {stepFrom} from '../../engine/board.js';
import {membersBetween} from '../../engine/cell-set.js';
import {distancesFrom, unreachable} from '../../engine/distances.js';
import {directions} from '../../engine/geometry.js';
import type {CookieState} from '../pac-cookie/game.js';
import {nowhere, type Position, type Positions, won} from './positions.js';

/** A player who has not won after this many moves is going round in circles. */
const mostMoves = 100;

const ways = directions.map((_, way) => way);

/**
 * Makes for the nearest cookie that it can walk to, or else for the exit, and never takes a step
 * that loses at once. It chooses at random between steps that are equally good.
 */
export class NaivePlayer {
	readonly #distances = new Map<string, Int32Array>();

	constructor(private readonly positions: Positions) {}

	/** The steps that it would take, each as its index in `directions`. */
	choices(position: Position): number[] {
		const state = this.positions.stateAt(position);
		const distances = this.#distancesToGoal(state);
		const costs = ways.map(way =>
			this.positions.after(position, way) === nowhere
				? Infinity
				: distances[stepFrom(state.board, state.player.cell, directions[way]!)!]!,
		);
		const least = Math.min(...costs);
		return least === Infinity ? [] : ways.filter(way => costs[way] === least);
	}

	/**
	 * Its chance of winning, from 0 to 1, over all its choices. With some `curiosity`, it also takes the other safe
	 * steps, each that many times as often as one of its own.
	 */
	chance(curiosity = 0): number {
		const odds = new Map<Position, ReadonlyArray<readonly [Position, number]>>();
		let chance = 0;
		let shares = new Map<Position, number>([[0, 1]]);
		for (let moves = 0; moves < mostMoves && shares.size > 0; moves++) {
			const next = new Map<Position, number>();
			for (const [position, share] of shares) {
				// What is left of these could hardly change the answer.
				if (share < chance * 1e-5) continue;
				if (!odds.has(position)) odds.set(position, this.#odds(position, curiosity));
				for (const [to, odd] of odds.get(position)!) {
					if (to === won) chance += share * odd;
					else next.set(to, (next.get(to) ?? 0) + share * odd);
				}
			}

			shares = next;
		}

		return chance;
	}

	#odds(position: Position, curiosity: number): Array<[Position, number]> {
		const choices = this.choices(position);
		const weights = ways
			.map(way => ({
				to: this.positions.after(position, way),
				weight: choices.includes(way) ? 1 : curiosity,
			}))
			.filter(({to, weight}) => to !== nowhere && weight > 0);
		const total = weights.reduce((sum, {weight}) => sum + weight, 0);
		return weights.map(({to, weight}) => [to, weight / total]);
	}

	#distancesToGoal({board, cookies, exit, player}: CookieState): Int32Array {
		const goals = membersBetween(cookies, 0, board.tiles.length - 1);
		const name = String.fromCharCode(...goals);
		if (!this.#distances.has(name)) {
			const toCookie = distancesFrom(board, goals);
			const isOpen = toCookie[player.cell] !== unreachable;
			this.#distances.set(name, isOpen ? toCookie : distancesFrom(board, [exit]));
		}

		return this.#distances.get(name)!;
	}
}
