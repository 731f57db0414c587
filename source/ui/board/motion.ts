import {type Direction, offsets, type Point, pointOf} from '../../engine/geometry.js';
import type {GhostPiece, Piece, View} from '../../engine/view.js';

/**
 * A time between two ticks. The rules have already played the tick, and the picture catches up: the
 * player seems to reach his cell just as the next tick reads the key for it.
 */
export type TickProgress = {
	/** The view that the tick began from. */
	readonly from: View;
	/** How much of their steps the pieces have made, from 0 to 1. */
	readonly moved: number;
	/** Then, how much of an interlude has passed, from 0 to 1. */
	readonly held: number;
};

/** Where a piece's middle is, in pixels from the middle of the board's first cell. */
type Pose = Point & {readonly facing: Direction};

/** `gape` is how far round his mouth reaches on each side, in degrees. */
export type PlayerPose = Pose & {readonly gape: number; readonly isBursting: boolean};

export type GhostPose = Pose & Pick<GhostPiece, 'tint' | 'mood'>;

/** All that moves in a frame. A piece that is not to be seen has no pose. */
export type Poses = {
	readonly player?: PlayerPose;
	readonly ghosts: readonly GhostPose[];
	readonly areWallsLit: boolean;
};

/** Where a piece is, in pixels, and which way it is going. It may still be on its previous step. */
function placeOf(view: View, piece: Piece, before: Piece, moved: number, pitch: number): Pose {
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

function dying({x, y}: Point, held: number): PlayerPose | undefined {
	if (held >= death.isOver) return undefined;
	const share = Math.min(1, (held - death.folds) / (death.bursts - death.folds));
	return {x, y, facing: 'up', gape: 30 + Math.floor(share * 10) * 15, isBursting: share === 1};
}

/** Under three flashes a second. */
const wallFlashes = 4;

/** With no `progress`, every piece has arrived. */
export function posesOf(view: View, pitch: number, progress?: TickProgress): Poses {
	const {from, moved, held} = progress ?? {from: view, moved: 1, held: 0};
	const {interlude} = view;

	const place = placeOf(view, view.player, from.player, moved, pitch);
	const isRunning = view.player.cell !== from.player.cell && moved < 1;
	const isDying = interlude === 'caught' && held >= death.folds;
	const gape = isRunning ? gapeAt(place, pitch) : widestGape;

	function ghostPose(piece: GhostPiece, index: number): GhostPose[] {
		const before = from.ghosts[index] ?? piece;
		// A ghost is eaten when the player is seen to reach it. While its points show, it is gone.
		const isJustEaten = piece.mood === 'eaten' && before.mood !== 'eaten';
		if (isJustEaten && interlude === 'meal' && moved === 1) return [];
		const mood = isJustEaten && moved < 1 ? 'edible' : piece.mood;
		return [{...placeOf(view, piece, before, moved, pitch), tint: piece.tint, mood}];
	}

	const isCheering = interlude === 'cleared' && held > 0;
	return {
		player: isDying
			? dying(place, held)
			: {...place, facing: view.player.facing, gape, isBursting: false},
		ghosts: isDying || isCheering ? [] : view.ghosts.flatMap(ghostPose),
		areWallsLit: isCheering && Math.floor(held * wallFlashes * 2) % 2 === 1,
	};
}
