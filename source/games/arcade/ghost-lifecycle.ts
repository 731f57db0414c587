import {adjacent} from '../../engine/board.js';
import {clamp, directions} from '../../engine/geometry.js';
import {distancesToPlayer, isHouseDoor, isTunnel} from './arena.js';
import {type Edition, isScatter, paceOf} from './editions.js';
import {Chaser} from './ghosts.js';
import type {Hunt, Hunter} from './hunter.js';
import type {ArcadeState} from './state.js';

const edibleSpeed = 50;
const recoveryTicks = 18;

/** Spreads a percentage of moves evenly over the ticks. */
const movesOn = (tick: number, speed: number) => (tick * speed) % 100 < speed;

function speedOf(ghost: Hunter, state: ArcadeState): number {
	const {arena, edition, cookies} = state;
	const {ghostSpeed} = paceOf(state);
	if (ghost.isEaten) return 100;
	if (ghost.status.edible) return edibleSpeed;
	if (edition.tunnelSpeed < ghostSpeed && isTunnel(arena.board, ghost.cell))
		return edition.tunnelSpeed;
	const isSpedUp =
		ghost instanceof Chaser && cookies.count < arena.cookies.count * edition.speedUpAt;
	return isSpedUp ? Math.ceil((ghostSpeed + 100) / 2) : ghostSpeed;
}

export function turnRound(ghost: Hunter, {isVersion1}: Edition): Hunter {
	// In version 1 a ghost only forgets where it came from, so it may turn round, but needn't.
	if (isVersion1) return ghost.with({behind: ghost.cell});
	const {task, behind} = ghost.status;
	return task === 'roaming' && behind !== ghost.cell ? ghost.with({isTurning: true}) : ghost;
}

/** One tick of a ghost's life: it leaves home, roams until it is eaten, returns, and recovers. */
function advance(ghost: Hunter, hunt: Hunt, speed: number): Hunter {
	const {arena, move, player} = hunt;
	const {task, restsUntil, behind} = ghost.status;
	if (move < restsUntil) return ghost;

	// To come back to life under the player would be an attack with no warning.
	if (task === 'recovering')
		return ghost.cell === player.cell ? ghost : ghost.with({task: 'leaving'});

	if (task === 'returning' && arena.toHome[ghost.cell] === 0) {
		return ghost.with({task: 'recovering', restsUntil: move + recoveryTicks, behind: ghost.cell});
	}

	if (!movesOn(move, speed)) return ghost;
	// A ghost that is walled in has the distance -1, so it roams where it is from the start.
	const hasLeft = task === 'leaving' && arena.toOutside[ghost.cell]! <= 0;
	const isTurning = ghost.status.isTurning && task === 'roaming' && !isHouseDoor(arena, behind);
	const mover = ghost.with({task: hasLeft ? 'roaming' : task, isTurning});
	return mover.at(mover.nextCell(hunt), {...mover.status, behind: ghost.cell, isTurning: false});
}

/** A slow ghost steps a whole cell on some ticks and rests on others, but is drawn evenly. */
function withLag(before: Hunter, after: Hunter, {board}: Hunt, speed: number): Hunter {
	const step =
		after.cell === before.cell
			? undefined
			: directions.find(way => adjacent(board, before.cell, way) === after.cell);
	const {facing, lag} = before.status;
	return after.with({facing: step ?? facing, lag: clamp(lag + (step ? 100 : 0) - speed, 0, 100)});
}

export function moveGhosts(state: ArcadeState): Hunter[] {
	const {arena, edition, setup, tick, roundTick, player, ghosts} = state;
	const scatter = isScatter(paceOf(state), roundTick);
	const isChangeover = !edition.isVersion1 && scatter !== isScatter(paceOf(state), roundTick - 1);
	const takesShortestWay = state.idleTicks >= edition.idleLimit && !scatter;
	const hunt: Hunt = {
		board: arena.board,
		seed: setup.seed,
		move: tick,
		player,
		ghosts,
		arena,
		scatter,
		hasRandomTurns: takesShortestWay || edition.isVersion1 === true,
		toPlayer: takesShortestWay ? distancesToPlayer(arena, player.cell) : undefined,
	};
	return ghosts.map(ghost => {
		const speed = speedOf(ghost, state);
		const turned = isChangeover && !ghost.status.edible ? turnRound(ghost, edition) : ghost;
		return withLag(ghost, advance(turned, hunt, speed), hunt, speed);
	});
}
