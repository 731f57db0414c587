import {isCookie} from '../../engine/board.js';
import {type Point, pointOf} from '../../engine/geometry.js';
import {Canvas, type Sprite} from './canvas.js';
import {Colour} from '../colours.js';
import {fruitSprite} from './fruit-sprites.js';
import {posesOf} from './motion.js';
import type {Picture, Subject} from './picture.js';
import {burst, cookie, ghost, pacMan} from './sprites.js';
import {eachCell, pixelOf, type Viewport} from './viewport.js';
import {drawWalls, wallColours} from './walls.js';

/** At the smallest pitch a pixel is as thick as a wall, so cookies are characters. */
function drawCookie(canvas: Canvas, x: number, y: number, pitch: number, isPower: boolean): void {
	// Three pixels across would make no circle.
	const size = Math.max(4, pitch | 1);
	if (pitch === 2) canvas.write(isPower ? '●' : '·', x, y, isPower ? Colour.cookie : Colour.dot);
	else if (isPower) canvas.draw(cookie(size), x - (size >> 1), y - (size >> 1));
	else canvas.pixel(x, y, Colour.dot);
}

function drawFood(canvas: Canvas, {view, progress}: Subject, viewport: Viewport): void {
	// Food stays until the player is seen to reach it.
	const {board, groundAt, fruit} = progress && progress.moved < 1 ? progress.from : view;
	const isBlinkedOff = progress !== undefined && (view.tick ?? 0) % 4 === 3;
	eachCell(board, viewport, (cell, x, y) => {
		if (!isCookie(board.tiles[cell]!)) return;
		const ground = groundAt(cell);
		if (ground === 'cookie' || (ground === 'power' && !isBlinkedOff)) {
			drawCookie(canvas, x, y, viewport.pitch, ground === 'power');
		}
	});

	if (!fruit) return;
	const sprite = fruitSprite(viewport.pitch * 2 - 1, fruit.name);
	const {x, y} = pixelOf(viewport, pointOf(board, fruit.cell));
	canvas.draw(sprite, x - (sprite.art.length >> 1), y - (sprite.art.length >> 1));
}

/** The real-time game in pixels. Its sprites are nearly two cells across, as wide as a corridor. */
export const mazePicture: Picture = {
	pitches: [8, 7, 6, 5, 4, 3, 2],
	ends: () => ({x: 1, y: 1}),
	margin: pitch => pitch - 1,
	isAnimated: true,

	draw(subject, viewport) {
		const {view, progress} = subject;
		const {board, level = 1} = view;
		const {pitch} = viewport;
		const canvas = new Canvas(viewport.columns, viewport.rows, Colour.black);
		const {player, ghosts, areWallsLit} = posesOf(view, pitch, progress);
		const [line, fill] = wallColours[(level - 1) % wallColours.length]!;
		drawWalls(canvas, board, viewport, {
			colours: [areWallsLit ? Colour.white : line, fill],
			door: Colour.pink,
			inset: 0,
		});
		drawFood(canvas, subject, viewport);

		const first = pixelOf(viewport, {x: 0, y: 0});
		// A piece that is half way through a tunnel shows at both of its ends.
		const copies = (place: number, cells: number) =>
			place < 0
				? [place, place + cells * pitch]
				: place > (cells - 1) * pitch
					? [place, place - cells * pitch]
					: [place];
		function drawPiece({x, y}: Point, sprite: Sprite) {
			for (const left of copies(x, board.width)) {
				for (const top of copies(y, board.height))
					canvas.draw(sprite, first.x + left - pitch + 1, first.y + top - pitch + 1);
			}
		}

		const size = pitch * 2 - 1;
		for (const pose of ghosts)
			drawPiece(pose, ghost(size, pose.tint, pose.mood, pose.facing, (pose.x + pose.y + 1) & 1));
		if (player)
			drawPiece(player, player.isBursting ? burst(size) : pacMan(size, player.facing, player.gape));
		return canvas;
	},
};
