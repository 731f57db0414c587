import {clamp, type Direction, offsets, type Point, pointOf} from '../../engine/geometry.js';
import type {Rules} from '../../engine/rules.js';
import {type GhostPiece, isCaptor, type Piece, type View} from '../../engine/view.js';

/** When a key changes a tick that is under way, no piece jumps: each glides onto its new course. */
export type Glide = {
	readonly at: number;
	readonly until: number;
	/** How many cells off its course each piece is at first: the player, and then the ghosts. */
	readonly shifts: readonly Point[];
};

/** A tick that is being shown. Times are in milliseconds, on the clock of `performance.now`. */
export type Motion = {
	readonly from: View;
	readonly to: View;
	readonly at: number;
	/** How much of the period the pieces take to move. The rest holds, to show what happened. */
	readonly moveTime: number;
	readonly period: number;
	readonly glide?: Glide;
	/** The way that the player looks, if a key has turned him and the rules have yet to. */
	readonly facing?: Direction;
};

/** Milliseconds that a move takes on the screen, in a mode with no clock. */
const slideTime = 90;

/** How to animate one step that begins at `at`, and is shown `speed` times faster than life. */
export function motionBetween(
	rules: Rules,
	from: unknown,
	to: unknown,
	at: number,
	speed = 1,
): Motion | undefined {
	const {clock} = rules;
	// A new round puts the pieces back, and they don't run there.
	if (clock?.waits(to)) return undefined;
	return {
		from: rules.view(from),
		to: rules.view(to),
		at,
		moveTime: (clock?.moveTime(to) ?? slideTime) / speed,
		period: (clock?.period(to) ?? slideTime) / speed,
	};
}

/** A motion at one instant. */
export type TickProgress = Pick<Motion, 'from' | 'to' | 'facing'> & {
	/** How much of their steps the pieces have made, from 0 to 1. */
	readonly moved: number;
	/** Then, how much of an interlude has passed, from 0 to 1. */
	readonly held: number;
	/** What is left of a glide. */
	readonly shifts?: readonly Point[];
};

export function progressAt(motion: Motion, time: number): TickProgress {
	const {from, to, facing, at, moveTime, period, glide} = motion;
	// A tiny bit ahead, so that a piece that is exactly between two pixels is drawn at the next.
	const moved = clamp((time - at) / moveTime + 1e-6, 0, 1);
	const held = clamp((time - at - moveTime) / (period - moveTime || Infinity), 0, 1);
	const remaining = glide ? clamp((glide.until - time) / (glide.until - glide.at || 1), 0, 1) : 0;
	const shifts = glide?.shifts.map(({x, y}) => ({x: x * remaining, y: y * remaining}));
	return {from, to, facing, moved, held, shifts};
}

/** Where the player and then each ghost is, in cells. A slow ghost may be on its previous step. */
function placesOf({from, to, moved, shifts}: TickProgress): Pose[] {
	function placeOf(piece: Piece, index: number): Pose {
		const before = index === 0 ? from.player : (from.ghosts[index - 1] ?? piece);
		const stepped = Number(piece.cell !== before.cell);
		const lag = ((before.lag ?? 0) + stepped) * (1 - moved) + (piece.lag ?? 0) * moved;
		const [{cell, facing}, behind] = stepped && lag > 1 ? [before, lag - 1] : [piece, lag];
		const {x, y} = pointOf(to.board, cell);
		const shift = shifts?.[index] ?? {x: 0, y: 0};
		return {
			x: x - offsets[facing].x * behind + shift.x,
			y: y - offsets[facing].y * behind + shift.y,
			facing,
		};
	}

	return [to.player, ...to.ghosts].map(placeOf);
}

/** The short way from one place to another, which may lead over the edge of the board. */
function wayBetween({board}: View, from: Point, to: Point): Point {
	const shortest = (cells: number, side: number) => cells - side * Math.round(cells / side);
	return {x: shortest(to.x - from.x, board.width), y: shortest(to.y - from.y, board.height)};
}

/** The glide that lets one motion take over from another at a time. */
export function glideBetween(old: Motion, motion: Motion, at: number, until: number): Glide {
	const seen = placesOf(progressAt(old, at));
	const course = placesOf(progressAt({...motion, glide: undefined}, at));
	const shifts = course.map((place, index) => wayBetween(motion.to, place, seen[index]!));
	return {at, until, shifts};
}

/** Whether a ghost that catches the player in this tick is seen to be within a cell of him. */
export function isCaughtAt(motion: Motion, time: number): boolean {
	const [player, ...ghosts] = placesOf(progressAt(motion, time));
	return ghosts.some((place, index) => {
		const {x, y} = wayBetween(motion.to, player!, place);
		return isCaptor(motion.to.ghosts[index]!, motion.to) && Math.abs(x) + Math.abs(y) <= 1;
	});
}

/** A piece's middle, from that of the first cell: in cells at first, and in pixels in `Poses`. */
type Pose = Point & {readonly facing: Direction};

/** `gape` is how far round his mouth reaches on each side, in degrees. */
export type PlayerPose = Pose & {readonly gape: number; readonly isBursting: boolean};

export type GhostPose = Pose & Pick<GhostPiece, 'tint' | 'mood' | 'isHome'>;

/** All that moves in a frame. A piece that is not to be seen has no pose. */
export type Poses = {
	readonly player?: PlayerPose;
	readonly ghosts: readonly GhostPose[];
	readonly areWallsLit: boolean;
};

const widestGape = 39;

/** The mouth opens and shuts with the distance travelled, once in two cells. */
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

/** How often the walls flash for a cleared level. At any speed, under three times a second. */
const wallFlashes = 3;

/**
 * The `progress` tells only where the pieces are, and with none they have arrived. All else comes
 * from the `view`, so nothing is shown of a tick that a key may still change.
 */
export function posesOf(view: View, pitch: number, progress?: TickProgress): Poses {
	const instant: TickProgress = progress ?? {from: view, to: view, moved: 1, held: 0};
	const {from, to, moved, held, facing = to.player.facing} = instant;
	const {interlude} = view;

	// With `|| 0`, a place that rounds to -0 is the same as 0.
	const inPixels = (cells: number) => Math.round(cells * pitch) || 0;
	const places = placesOf(instant).map(each => ({
		...each,
		x: inPixels(each.x),
		y: inPixels(each.y),
	}));
	const place = places[0]!;
	const isRunning = to.player.cell !== from.player.cell && moved < 1;
	const isDying = interlude === 'caught' && held >= death.folds;
	// A shut mouth would not show which way he has just turned.
	const shift = instant.shifts?.[0];
	const hasJustTurned = instant.facing !== undefined || Boolean(shift?.x || shift?.y);
	const gape = isRunning && !hasJustTurned ? gapeAt(place, pitch) : widestGape;

	function ghostPose(piece: GhostPiece, index: number): GhostPose[] {
		const before = from.ghosts[index] ?? piece;
		// A ghost is eaten when the player is seen to reach it. While its points show, it is gone.
		const isJustEaten = piece.mood === 'eaten' && before.mood !== 'eaten';
		if (isJustEaten && interlude === 'meal' && moved === 1) return [];
		const mood = isJustEaten && moved < 1 ? 'edible' : piece.mood;
		return [{...places[index + 1]!, tint: piece.tint, mood, isHome: piece.isHome}];
	}

	const isCleared = interlude === 'cleared' && held > 0;
	return {
		player: isDying ? dying(place, held) : {...place, facing, gape, isBursting: false},
		ghosts: isDying || isCleared ? [] : view.ghosts.flatMap(ghostPose),
		areWallsLit: isCleared && Math.floor(held * wallFlashes * 2) % 2 === 1,
	};
}
