import type {Hunt, Hunter} from './hunter.js';
import type {Pace} from './levels.js';

const edibleSpeed = 50;
const recoveryTicks = 18;

/** Spreads a percentage of moves evenly over the ticks. */
const movesOn = (tick: number, speed: number) => (tick * speed) % 100 < speed;

function speedOf(ghost: Hunter, pace: Pace): number {
	if (ghost.isEaten) return 100;
	return ghost.status.edible ? edibleSpeed : pace.ghostSpeed;
}

/** One tick of a ghost's life: it leaves home, roams until it is eaten, returns, and recovers. */
export function tickGhost(ghost: Hunter, hunt: Hunt, pace: Pace): Hunter {
	const {arena, move, player} = hunt;
	const {task, restsUntil} = ghost.status;
	if (move < restsUntil) return ghost;

	// To come back to life under the player would be an attack with no warning.
	if (task === 'recovering') {
		return ghost.cell === player.cell ? ghost : ghost.with({task: 'leaving'});
	}

	if (task === 'returning' && arena.toHome[ghost.cell] === 0) {
		return ghost.with({task: 'recovering', restsUntil: move + recoveryTicks});
	}

	if (!movesOn(move, speedOf(ghost, pace))) return ghost;
	// A sealed ghost has no way out, so it roams its pocket from the start.
	const hasLeft = task === 'leaving' && arena.toOutside[ghost.cell]! <= 0;
	const mover = hasLeft ? ghost.with({task: 'roaming', behind: ghost.status.behind}) : ghost;
	return mover.stepTo(mover.nextCell(hunt));
}
