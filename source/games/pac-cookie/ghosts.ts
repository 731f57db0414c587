import {adjacent} from '../../engine/board.js';
import {
	type Cell,
	cellAt,
	directions,
	type Point,
	pointOf,
	type Size,
	squaredDistance,
} from '../../engine/geometry.js';
import {seededRandom} from '../../engine/random.js';
import {Ghost, type Surroundings} from '../characters.js';

export const movesPerJump = 10;

/** Where the Ghost's jumps end: always on one cell, or on those listed and then on the seed's. */
export type Jumps = {readonly landing: Cell} | {readonly listed: readonly Cell[]};

/** Patrols up the board and along the top, and jumps on every tenth move. */
export class PatrolGhost extends Ghost<Jumps> {
	readonly name = 'Ghost';
	readonly letter = 'G';
	readonly tint = 'red';

	/** The cell on which every jump ends, if there is one. */
	get landing(): Cell | undefined {
		return 'landing' in this.status ? this.status.landing : undefined;
	}

	nextCell(surroundings: Surroundings): Cell {
		const {board, move} = surroundings;
		if (move % movesPerJump === 0) return this.jump(surroundings);

		const {x, y} = pointOf(board, this.cell);
		if (y > 1) return cellAt(board, x, y - 1);
		if (x > 1) return cellAt(board, x - 1, y);
		return cellAt(board, board.width - 2, board.height - 2);
	}

	private jump({board, seed, move}: Surroundings): Cell {
		const jumps = this.status;
		if ('landing' in jumps) return jumps.landing;
		const random = seededRandom(seed, move);
		return (
			jumps.listed[move / movesPerJump - 1] ??
			cellAt(board, 1 + random(board.width - 2), 1 + random(board.height - 2))
		);
	}
}

/** Whether this is the one that the handout calls the Ghost. A board may have none. */
export const isPatrol = (ghost: Ghost<unknown>): ghost is PatrolGhost =>
	ghost instanceof PatrolGhost;

/** Hunts the player at half speed, through inner walls. */
export class Spooky extends Ghost {
	readonly name = 'Spooky';
	readonly letter = 'S';
	readonly tint = 'pink';

	nextCell({board, move, player, ghosts}: Surroundings): Cell {
		// It steps aside on an odd move too if it would be hidden under the Ghost.
		if (move % 2 === 1 && !this.isTaken(this.cell, ghosts)) return this.cell;

		const prey = pointOf(board, player.cell);
		let best = this.cell;
		let least = Infinity;
		for (const direction of directions) {
			const cell = adjacent(board, this.cell, direction)!;
			const point = pointOf(board, cell);
			const distance = squaredDistance(point, prey);
			if (distance < least && isInsideBorder(board, point) && !this.isTaken(cell, ghosts)) {
				best = cell;
				least = distance;
			}
		}

		return best;
	}

	private isTaken(cell: Cell, ghosts: Surroundings['ghosts']): boolean {
		return ghosts.some(other => other !== this && other.cell === cell);
	}
}

export const isInsideBorder = ({width, height}: Size, {x, y}: Point): boolean =>
	x > 0 && y > 0 && x < width - 1 && y < height - 1;
