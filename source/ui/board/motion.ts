import {type Direction, offsets, type Point, pointOf} from '../../engine/geometry.js';
import type {GhostPiece, Piece, View} from '../../engine/view.js';
import type {Sprite} from './canvas.js';
import {burst, ghost, pacMan} from './sprites.js';

/**
 * A time between two ticks. The rules have already played the tick, and the picture catches up: the
 * player seems to reach his cell just as the next tick reads the key for it.
 */
export type Moment = {
	/** The view that the tick began from. */
	readonly from: View;
	/** How much of their steps the pieces have made, from 0 to 1. */
	readonly moved: number;
	/** Then, how much of an interlude has passed, from 0 to 1. */
	readonly held: number;
};

/** A sprite, with its middle at a pixel counted from the middle of the board's first cell. */
type Actor = Point & {readonly sprite: Sprite};

/** What moves in a frame. The last actor is drawn on top. */
export type Stage = {readonly actors: readonly Actor[]; readonly areWallsLit: boolean};

/** Where a piece is, in pixels, and which way it is going. It may still be on its previous step. */
function placeOf(
	view: View,
	piece: Piece,
	before: Piece,
	moved: number,
	pitch: number,
): Point & {facing: Direction} {
	const stepped = Number(piece.cell !== before.cell);
	const lag = ((before.lag ?? 0) + stepped) * (1 - moved) + (piece.lag ?? 0) * moved;
	const [{cell, facing}, behind] = stepped && lag > 1 ? [before, lag - 1] : [piece, lag];
	const {x, y} = pointOf(view.board, cell);
	// Rounded away from the cell, so that nobody seems to be there before he is.
	const pixels = Math.ceil(behind * pitch - 1e-6);
	return {
		x: x * pitch - offsets[facing].x * pixels,
		y: y * pitch - offsets[facing].y * pixels,
		facing,
	};
}

const widestGape = 39;

/** The mouth goes with the distance, and shuts once in two cells. */
function gapeAt({x, y}: Point, pitch: number): number {
	const phase = (((x + y) % (pitch * 2)) + pitch * 2) % (pitch * 2);
	return Math.round((Math.abs(phase - pitch) / pitch) * 3) * (widestGape / 3);
}

/** The parts of a death, as shares of the interlude: it is seen, then he folds up, and bursts. */
const death = {folds: 0.25, bursts: 0.8, isOver: 0.92};

function dying(size: number, held: number): Sprite | undefined {
	if (held >= death.bursts) return held < death.isOver ? burst(size) : undefined;
	const share = (held - death.folds) / (death.bursts - death.folds);
	return pacMan(size, 'up', 30 + Math.floor(share * 10) * 15);
}

/** Under three flashes a second. */
const wallFlashes = 4;

export function stageOf(view: View, pitch: number, moment?: Moment): Stage {
	const {from, moved, held} = moment ?? {from: view, moved: 1, held: 0};
	const size = pitch * 2 - 1;
	const {interlude} = view;

	const place = placeOf(view, view.player, from.player, moved, pitch);
	const isRunning = view.player.cell !== from.player.cell && moved < 1;
	const isDying = interlude === 'caught' && held >= death.folds;
	const sprite = isDying
		? dying(size, held)
		: pacMan(size, view.player.facing, isRunning ? gapeAt(place, pitch) : widestGape);

	function ghostActor(piece: GhostPiece, index: number): Actor[] {
		const before = from.ghosts[index] ?? piece;
		// A ghost is eaten when the player is seen to reach it. While its points show, it is gone.
		const isJustEaten = piece.mood === 'eaten' && before.mood !== 'eaten';
		if (isJustEaten && interlude === 'meal' && moved === 1) return [];
		const mood = isJustEaten && moved < 1 ? 'edible' : piece.mood;
		const {x, y, facing} = placeOf(view, piece, before, moved, pitch);
		return [{x, y, sprite: ghost(size, piece.tint, mood, facing, (x + y + 1) & 1)}];
	}

	const isCheering = interlude === 'cleared' && held > 0;
	return {
		actors: [
			...(isDying || isCheering ? [] : view.ghosts.flatMap(ghostActor)),
			...(sprite ? [{x: place.x, y: place.y, sprite}] : []),
		],
		areWallsLit: isCheering && Math.floor(held * wallFlashes * 2) % 2 === 1,
	};
}

export const isSameStage = (a: Stage, b: Stage): boolean =>
	a.areWallsLit === b.areWallsLit &&
	a.actors.length === b.actors.length &&
	a.actors.every(({x, y, sprite}, index) => {
		const other = b.actors[index]!;
		return x === other.x && y === other.y && sprite === other.sprite;
	});
