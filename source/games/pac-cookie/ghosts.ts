import {adjacent, type Board} from '../../engine/board.js';
import {
	type Cell,
	cellAt,
	directions,
	type Point,
	pointOf,
	squaredDistance,
} from '../../engine/geometry.js';
import {seededRandom} from '../../engine/random.js';
import {Ghost, type Surroundings} from '../characters.js';

export const movesPerJump = 10;

/** Patrols up the board and along the top, and jumps on every tenth move. */
export class PatrolGhost extends Ghost<void> {
	readonly name = 'Ghost';
	readonly letter = 'G';
	readonly tint = 'red';

	nextCell({board, seed, move}: Surroundings): Cell {
		if (move % movesPerJump === 0) {
			const random = seededRandom(seed, move);
			return cellAt(board, 1 + random(board.width - 2), 1 + random(board.height - 2));
		}

		const {x, y} = pointOf(board, this.cell);
		if (y > 1) return cellAt(board, x, y - 1);
		if (x > 1) return cellAt(board, x - 1, y);
		return cellAt(board, board.width - 2, board.height - 2);
	}
}

/** Hunts the player at half speed, through inner walls. */
export class Spooky extends Ghost<void> {
	readonly name = 'Spooky';
	readonly letter = 'S';
	readonly tint = 'pink';

	nextCell({board, move, player, ghosts}: Surroundings): Cell {
		const isTaken = (cell: Cell) => ghosts.some(other => other !== this && other.cell === cell);
		// It steps aside on an odd move too if it would be hidden under the Ghost.
		if (move % 2 === 1 && !isTaken(this.cell)) return this.cell;

		const prey = pointOf(board, player.cell);
		let best = this.cell;
		let least = Infinity;
		for (const direction of directions) {
			const cell = adjacent(board, this.cell, direction)!;
			const point = pointOf(board, cell);
			const distance = squaredDistance(point, prey);
			if (distance < least && isInsideBorder(board, point) && !isTaken(cell)) {
				best = cell;
				least = distance;
			}
		}

		return best;
	}
}

const isInsideBorder = ({width, height}: Board, {x, y}: Point) =>
	x > 0 && y > 0 && x < width - 1 && y < height - 1;
