import type {Command} from '../../engine/commands.js';
import type {Puzzle} from '../../engine/setup.js';
import {startPuzzle} from './board.js';
import {NaivePlayer} from './naive-player.js';
import {type Position, Positions, steps} from './positions.js';
import {type Proof, shortestWin} from './solver.js';

/** How hard a puzzle is. Each measure is worked out when it is first read, as some are costly. */
export class Measures {
	readonly positions: Positions;
	readonly player: NaivePlayer;
	#proof?: Proof;
	#naiveChance?: number;
	#traps?: number;

	/** A puzzle with more positions than `mostPositions` counts as one with no win. */
	constructor(
		readonly puzzle: Puzzle,
		private readonly mostPositions: number,
	) {
		this.positions = new Positions(startPuzzle(puzzle));
		this.player = new NaivePlayer(this.positions);
	}

	get proof(): Proof {
		return (this.#proof ??= this.#search(0));
	}

	/** It is 0 if there is no win. */
	get par(): number {
		return this.proof.route.length;
	}

	get naiveChance(): number {
		return (this.#naiveChance ??= this.player.chance());
	}

	/** The moves of the shortest win that the naive player would not make. */
	get detours(): number {
		return this.#temptations().length;
	}

	/** The detours at which a step of the naive player's seems safe, but leaves no win. */
	get traps(): number {
		const isLost = (position: Position) => this.#search(position).verdict === 'impossible';
		return (this.#traps ??= this.#temptations().filter(tempting => tempting.some(isLost)).length);
	}

	#search(from: Position): Proof {
		return shortestWin(this.positions, from, () => this.positions.count < this.mostPositions);
	}

	/** For each detour, where the naive player would go instead. */
	#temptations(): Position[][] {
		const found = [];
		let position = 0;
		for (const command of this.proof.route.slice(0, -1)) {
			const from = position;
			const tempting = this.player.choices(from).map(way => this.positions.after(from, way));
			position = this.positions.after(from, (steps as Command[]).indexOf(command as Command));
			if (!tempting.includes(position)) found.push(tempting);
		}

		return found;
	}
}
