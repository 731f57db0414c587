import {isCookie} from '../../engine/board.js';
import type {Point} from '../../engine/geometry.js';
import {Colour} from '../colours.js';
import {Canvas, type Scale, type Sprite} from './canvas.js';
import {fruitSprite} from './fruit-sprites.js';
import {posesOf} from './motion.js';
import type {Picture, Subject} from './picture.js';
import {burst, cookie, ghost, pacMan} from './sprites.js';
import {eachCell, pixelOf, square, type Viewport} from './viewport.js';
import {drawLineWalls, wallColoursOf} from './walls.js';

/** Draws a sprite about the middle of a cell, which is as many pixels across as a wall is thick. */
function centre(canvas: Canvas, sprite: Sprite, {x, y}: Point): void {
	const inset = (canvas.scale - sprite.art.length) >> 1;
	canvas.draw(sprite, x + inset, y + inset);
}

function drawFood(canvas: Canvas, {view, progress}: Subject, viewport: Viewport): void {
	// Food stays until the player is seen to reach it.
	const {board, groundAt, fruit} = progress && progress.moved < 1 ? progress.from : view;
	const isBlinkedOff = progress !== undefined && (view.tick ?? 0) % 4 === 3;
	const {scale} = viewport;
	const pitch = viewport.pitch.x;
	const dot = scale === 2 && pitch > 4 ? 2 : 1;
	const power = cookie(scale === 2 ? Math.max(5, pitch) : pitch | 1, scale);
	eachCell(board, viewport, (cell, x, y) => {
		if (!isCookie(board.tiles[cell]!)) return;
		const ground = groundAt(cell);
		const isPower = ground === 'power';
		if (isPower ? isBlinkedOff : ground !== 'cookie') return;
		// At the smallest pitch a pixel is as thick as a wall, so cookies are characters.
		if (pitch === 2)
			canvas.write(isPower ? '●' : '·', x, y >> 1, isPower ? Colour.brown : Colour.dot);
		else if (isPower) centre(canvas, power, {x, y});
		// A dot may share an octant with a power cookie, and so it shares its colour.
		else canvas.fill(x, y, dot, dot, scale === 2 ? Colour.brown : Colour.dot);
	});

	if (!fruit) return;
	const sprite = fruitSprite(pitch * 2 - scale, fruit.name);
	centre(canvas, sprite, pixelOf(board, viewport, fruit.cell));
}

/**
 * An octant has two colours, so it can't hold a wall, a piece and the floor between them. With the
 * maze moved down by a pixel, pieces and walls seldom share one. The smallest sizes show no floor.
 */
function alignWalls(viewport: Viewport): Viewport {
	const {origin, pitch, scale} = viewport;
	return scale === 2 && pitch.y > 4
		? {...viewport, origin: {...origin, y: origin.y + 1}}
		: viewport;
}

function draw(subject: Subject, cells: Viewport): Canvas {
	const {view, progress} = subject;
	const {board} = view;
	const viewport = alignWalls(cells);
	const {scale} = viewport;
	const pitch = viewport.pitch.x;
	const canvas = new Canvas(viewport.columns, viewport.rows, scale, Colour.black);
	const {player, ghosts, areWallsLit} = posesOf(view, pitch, progress);
	drawLineWalls(canvas, board, viewport, wallColoursOf(view, areWallsLit));
	drawFood(canvas, subject, viewport);

	const first = pixelOf(board, viewport, 0);
	// A piece that is half way through a tunnel shows at both of its ends.
	function copies(place: number, count: number): number[] {
		if (place < 0) return [place, place + count * pitch];
		return place > (count - 1) * pitch ? [place, place - count * pitch] : [place];
	}

	function drawPiece({x, y}: Point, sprite: Sprite) {
		for (const left of copies(x, board.width)) {
			for (const top of copies(y, board.height))
				centre(canvas, sprite, {x: first.x + left, y: first.y + top});
		}
	}

	const size = pitch * 2 - (scale === 2 && pitch > 4 ? 4 : scale);
	// Ghosts wait at home only a cell apart, so there they are drawn a cell wide. The shift keeps two
	// of them out of one octant.
	const homeShift = scale === 2 && pitch % 4 === 0 ? 1 : 0;
	for (const pose of ghosts) {
		const stride = Math.floor((pose.x + pose.y) / scale + 1) & 1;
		const sprite = ghost(pose.isHome ? pitch : size, scale, {...pose, stride});
		drawPiece(pose.isHome ? {x: pose.x + homeShift, y: pose.y + homeShift} : pose, sprite);
	}

	if (player) {
		const {isBursting, facing, gape} = player;
		drawPiece(player, isBursting ? burst(size) : pacMan(size, facing, gape, Colour.black));
	}

	return canvas;
}

const spacings = [8, 7, 6, 5, 4, 3, 2].map(pitch => ({
	pitch: square(pitch),
	ends: square(1),
	margin: square(pitch - 1),
}));

/** The real-time game in pixels. Its sprites are nearly two cells across, as wide as a corridor. */
export const mazePicture = (scale: Scale): Picture => ({kind: 'maze', spacings, scale, draw});
