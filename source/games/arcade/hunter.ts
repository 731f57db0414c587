import {adjacent, Tile} from '../../engine/board.js';
import {unreachable} from '../../engine/distances.js';
import {
	type Cell,
	type Direction,
	directions,
	type Point,
	pointOf,
	squaredDistance,
} from '../../engine/geometry.js';
import {seededRandom} from '../../engine/random.js';
import {Ghost, type Surroundings} from '../characters.js';
import {type Arena, isHouseDoor} from './arena.js';

/** What an arcade ghost knows when it picks its next cell. */
export type Hunt = Surroundings & {
	readonly arena: Arena;
	readonly scatter: boolean;
	/** Whether a few of its choices are random. */
	readonly hasRandomTurns: boolean;
	/** Once the player has eaten nothing for a while: the steps to him from the cells near him. */
	readonly toPlayer?: Int32Array;
};

export type Status = {
	readonly task: 'leaving' | 'roaming' | 'returning' | 'recovering';
	readonly edible: boolean;
	/** It stays where it is until this tick. */
	readonly restsUntil: number;
	/** The cell that it came from, and goes back to only out of a dead end. */
	readonly behind: Cell;
	/** Whether its next step is back to that cell. */
	readonly isTurning?: boolean;
	/** For drawing alone: the way of its last step, and the percentage of it still to show. */
	readonly facing: Direction;
	readonly lag: number;
};

/** With random turns, one choice in this many is one, so that no ghost circles a wall for ever. */
const randomTurnOdds = 10;

/** The first of the cells with the least cost. */
function cheapest(cells: readonly Cell[], costOf: (cell: Cell) => number): Cell {
	return cells.reduce((best, cell) => (costOf(cell) < costOf(best) ? cell : best));
}

/** A ghost that keeps to the corridors. Its kinds differ only in the point that they make for. */
export abstract class Hunter extends Ghost<Status> {
	/** Where it heads in a scatter: 0 is the left or top edge, and 1 the other. */
	protected abstract readonly corner: Point;

	/** Where it heads in a chase. That may be in a wall, or off the board. */
	abstract target(hunt: Hunt): Point;

	override get letter() {
		return this.name[0]!;
	}

	get isEaten(): boolean {
		return this.status.task === 'returning' || this.status.task === 'recovering';
	}

	override nextCell(hunt: Hunt): Cell {
		const {board, arena} = hunt;
		const {task, edible} = this.status;
		if (this.status.isTurning) return this.status.behind;
		const exits = this.exits(arena);
		if (exits.length < 2) return exits[0] ?? this.status.behind;
		if (task === 'leaving') return cheapest(exits, cell => arena.toOutside[cell]!);
		if (task === 'returning') return cheapest(exits, cell => arena.toHome[cell]!);

		const stepsToPlayer = (cell: Cell) => {
			const steps = hunt.toPlayer?.[cell] ?? unreachable;
			return steps === unreachable ? Infinity : steps;
		};

		if (!edible && stepsToPlayer(this.cell) < Infinity) return cheapest(exits, stepsToPlayer);

		// The cell is added to the seed, so that ghosts in different places choose differently.
		const random = hunt.hasRandomTurns ? seededRandom(hunt.seed + this.cell, hunt.move) : undefined;
		if (random?.(randomTurnOdds) === 0) return exits[random(exits.length)]!;

		const away = (cell: Cell, point: Point) => squaredDistance(pointOf(board, cell), point);
		if (edible) return cheapest(exits, cell => -away(cell, pointOf(board, hunt.player.cell)));
		const goal = hunt.scatter ? this.retreat(hunt) : this.target(hunt);
		return cheapest(exits, cell => away(cell, goal));
	}

	with(change: Partial<Status>): this {
		return this.at(this.cell, {...this.status, ...change});
	}

	protected retreat({board}: Hunt): Point {
		return {x: this.corner.x * (board.width - 1), y: this.corner.y * (board.height - 1)};
	}

	private exits(arena: Arena): Cell[] {
		const exits = [];
		for (const direction of directions) {
			const cell = adjacent(arena.board, this.cell, direction)!;
			if (cell === this.status.behind || arena.board.tiles[cell] === Tile.wall) continue;
			if (this.status.task !== 'roaming' || !isHouseDoor(arena, cell)) exits.push(cell);
		}

		return exits;
	}
}
