import {pointOf} from '../../engine/geometry.js';
import {isCaptor, type Mark} from '../../engine/view.js';
import {Canvas, type Sprite} from './canvas.js';
import {Colour, hasShades} from '../colours.js';
import {markLooks} from './marks.js';
import type {Picture} from './picture.js';
import {cookie, ghost, pacMan} from './sprites.js';
import {eachCell, pixelOf} from './viewport.js';
import {drawWalls, wallColours} from './walls.js';

function drawMark(
	canvas: Canvas,
	kind: Mark['kind'],
	left: number,
	top: number,
	pitch: number,
): void {
	const {tint, edge, frame} = markLooks[kind];
	const isEnd = (place: number) => place === 0 || place === pitch - 1;
	for (let y = 0; y < pitch; y++) {
		for (let x = 0; x < pitch; x++) {
			const isRim = isEnd(x) || isEnd(y);
			const shapes = {
				solid: isRim,
				none: false,
				cross: x === y || x + y === pitch - 1,
				rails: isEnd(y),
			};
			canvas.pixel(left + x, top + y, shapes[frame] ? edge : tint);
		}
	}
}

/** A turn-based game in pixels. Its cells are chequered, and each sprite stays inside its own. */
export const gridPicture: Picture = {
	pitches: [13, 11, 9, 8, 7, 6, 5, 4, 3],
	ends: pitch => ({x: pitch, y: pitch}),
	margin: () => 0,

	draw({view, marks}, viewport) {
		const {board, player, ghosts} = view;
		const {pitch} = viewport;
		const canvas = new Canvas(viewport.columns, viewport.rows, Colour.black);
		const pieceSize = pitch > 8 ? pitch - 2 : pitch;
		const cookieSize = Math.max(2, pitch - (pitch > 7 ? 4 : 2));
		// Sixteen colours have no shades to chequer with, so there dots let the cells be counted.
		const dotted = hasShades || 'unvisited' in view.letters ? 'unvisited' : 'floor';

		function centre(sprite: Sprite, x: number, y: number) {
			const inset = (pitch - sprite.art.length) >> 1;
			canvas.draw(sprite, x + inset, y + inset);
		}

		eachCell(board, viewport, (cell, x, y) => {
			if (view.groundAt(cell) === 'wall') return;
			const isOdd = ((cell % board.width) + Math.floor(cell / board.width)) % 2 === 1;
			canvas.fill(x, y, pitch, pitch, isOdd ? Colour.otherFloor : Colour.floor);
		});
		const colours = wallColours[0]!;
		drawWalls(canvas, board, viewport, {colours, door: colours[0], inset: pitch >> 1});

		const cornerOf = (cell: number) => pixelOf(viewport, pointOf(board, cell));
		for (const {cell, kind} of marks)
			drawMark(canvas, kind, cornerOf(cell).x, cornerOf(cell).y, pitch);

		eachCell(board, viewport, (cell, x, y) => {
			const ground = view.groundAt(cell);
			if (ground === 'cookie') centre(cookie(cookieSize), x, y);
			if (ground === dotted) canvas.pixel(x + (pitch >> 1), y + (pitch >> 1), Colour.dim);
		});

		for (const piece of ghosts) {
			const {x, y} = cornerOf(piece.cell);
			// A ghost that has caught the player looms up behind him.
			const rise = isCaptor(piece, view) ? Math.ceil(pitch / 2) : 0;
			centre(ghost(pieceSize, piece.tint, piece.mood, piece.facing, 0), x, y - rise);
		}

		centre(pacMan(pieceSize, player.facing, 40), cornerOf(player.cell).x, cornerOf(player.cell).y);
		return canvas;
	},
};
