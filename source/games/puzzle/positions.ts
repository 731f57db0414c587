import {has, membersBetween} from '../../engine/cell-set.js';
import {Command} from '../../engine/commands.js';
import {type Cell, directions} from '../../engine/geometry.js';
import {type CookieState, step} from '../pac-cookie/game.js';
import {isPatrol, movesPerJump} from '../pac-cookie/ghosts.js';

export const steps = directions.map(direction => Command[direction]);

/** A position's number, from 0 for the start, or one of the two below. */
export type Position = number;
/** Where a step leads that is blocked or loses. */
export const nowhere = -1;
export const won = -2;

/**
 * The positions of one puzzle, found through `step` as they are asked for. States that differ only
 * in how long they took are one position, so every puzzle has an end of them.
 */
export class Positions {
	readonly #states: Array<CookieState | undefined> = [];
	readonly #cookieSetOf: number[] = [];
	/** Where each of the four steps leads, for each position in turn. */
	readonly #links: Array<Position | undefined> = [];
	readonly #byKey = new Map<number, Position>();
	readonly #firstCookies: readonly Cell[];
	readonly #cookieSets = new Map<string, number>();
	/** The ghosts repeat themselves every this many pairs of moves. */
	readonly #pairsPerCycle: number;

	constructor(start: CookieState) {
		this.#pairsPerCycle = start.ghosts.some(isPatrol) ? movesPerJump / 2 : 1;
		this.#firstCookies = membersBetween(start.cookies, 0, start.board.tiles.length - 1);
		this.#find(start, this.#cookieSet(start));
	}

	get count(): number {
		return this.#states.length;
	}

	stateAt(position: Position): CookieState {
		return this.#states[position]!;
	}

	/** Where the step with this index in `steps` leads. */
	after(position: Position, way: number): Position {
		return (this.#links[position * steps.length + way] ??= this.#play(position, way));
	}

	/** Finds every position, unless there are more than `most`. */
	findAll(most: number): boolean {
		for (let position = 0; position < this.count && this.count <= most; position++)
			for (const way of steps.keys()) this.after(position, way);
		return this.count <= most;
	}

	/** Frees the state of a position whose steps have all been tried. */
	release(position: Position): void {
		this.#states[position] = undefined;
	}

	#play(position: Position, way: number): Position {
		const before = this.stateAt(position);
		const {state} = step(before, steps[way]!);
		if (state.ending === 'escaped') return won;
		if (state.ending || state.moves === before.moves) return nowhere;
		const isSame = state.cookies === before.cookies;
		return this.#find(state, isSame ? this.#cookieSetOf[position]! : this.#cookieSet(state));
	}

	/** Numbers the cookies that are left, together with how many of them the player needs. */
	#cookieSet({cookies, score, target}: CookieState): number {
		// On a full board, those that are gone make by far the shorter name.
		const gone = this.#firstCookies.filter(cell => !has(cookies, cell));
		const name = String.fromCharCode(Math.min(score, target), ...gone);
		return this.#cookieSets.getOrInsert(name, this.#cookieSets.size);
	}

	#find(state: CookieState, cookieSet: number): Position {
		const area = state.board.tiles.length;
		// Each step changes the colour of the player's cell, as on a chessboard, so that cell already
		// tells an odd move from an even one.
		// On the largest board, a key is exact for up to 70,000 sets of cookies, which no search reaches.
		let key = cookieSet * this.#pairsPerCycle + ((state.moves >> 1) % this.#pairsPerCycle);
		key = key * area + state.player.cell;
		for (const {cell} of state.ghosts) key = key * area + cell;

		const known = this.#byKey.get(key);
		if (known !== undefined) return known;
		this.#byKey.set(key, this.count);
		this.#cookieSetOf.push(cookieSet);
		this.#links.push(undefined, undefined, undefined, undefined);
		return this.#states.push(state) - 1;
	}
}
