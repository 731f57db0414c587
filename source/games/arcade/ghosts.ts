import {offsets, type Point, pointOf, squaredDistance} from '../../engine/geometry.js';
import {type Hunt, Hunter} from './hunter.js';

function aheadOfPlayer({board, player}: Hunt, cells: number): Point {
	const {x, y} = pointOf(board, player.cell);
	const offset = offsets[player.facing];
	return {x: x + offset.x * cells, y: y + offset.y * cells};
}

const shyDistance = 6;

/** Makes straight for the player. */
export class Chaser extends Hunter {
	readonly name = 'Chaser';
	readonly tint = 'red';
	protected readonly corner = {x: 1, y: 0};

	target({board, player}: Hunt): Point {
		return pointOf(board, player.cell);
	}
}

/** Makes for where the player is going. */
class Ambusher extends Hunter {
	readonly name = 'Ambusher';
	readonly tint = 'pink';
	protected readonly corner = {x: 0, y: 0};

	target(hunt: Hunt): Point {
		return aheadOfPlayer(hunt, 4);
	}
}

/** Makes for the side of the player opposite the Chaser, to close the trap. */
class Flanker extends Hunter {
	readonly name = 'Flanker';
	readonly tint = 'cyan';
	protected readonly corner = {x: 1, y: 1};

	target(hunt: Hunt): Point {
		const pivot = aheadOfPlayer(hunt, 2);
		const chaser = pointOf(hunt.board, hunt.ghosts[0]!.cell);
		return {x: 2 * pivot.x - chaser.x, y: 2 * pivot.y - chaser.y};
	}
}

/** Chases from afar, and loses its nerve up close. */
class Shy extends Hunter {
	readonly name = 'Shy';
	readonly tint = 'orange';
	protected readonly corner = {x: 0, y: 1};

	target(hunt: Hunt): Point {
		const prey = pointOf(hunt.board, hunt.player.cell);
		const isNear = squaredDistance(pointOf(hunt.board, this.cell), prey) < shyDistance ** 2;
		return isNear ? this.retreat(hunt) : prey;
	}
}

/** In the order in which they take a maze's ghost starts, and leave them. */
export const ghostKinds = [Chaser, Ambusher, Flanker, Shy];
