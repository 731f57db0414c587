import {adjacent} from '../../engine/board.js';
import {
	type Cell,
	type Direction,
	directions,
	offsets,
	type Point,
	pointOf,
	squaredDistance,
	turn,
} from '../../engine/geometry.js';
import {isCaptor, type Piece, type View} from '../../engine/view.js';
import {Colour, ghostColours, hasShades} from '../colours.js';
import {Canvas, type Scale, type Sprite} from './canvas.js';
import {isAsleep, type Look, looksByCell} from './marks.js';
import type {Picture, Subject} from './picture.js';
import {drawRoutes, numberCookies} from './routes.js';
import {arrow, cookie, corners, cross, ghost, pacMan, shadow} from './sprites.js';
import {eachCell, isOddCell, pixelOf, square, type Viewport} from './viewport.js';

/** The size of a cookie, by the size of its cell. In a larger one it is half as wide. */
const cookieSizes: Record<number, number> = {3: 2, 4: 2, 5: 3, 6: 4, 7: 3, 8: 5, 10: 6};

const pieceSize = (pitch: number) => (pitch <= 10 ? pitch : pitch - 2);

/** A mark as a picture, for a cell that is `pitch` pixels across. A wall's edge is `inset`. */
function shapeOf({kind, ink, tint, way}: Look, pitch: number, inset: number): Sprite | undefined {
	const size = pitch - 2 * Math.floor(pitch / 7);
	const room = Math.min(pieceSize(pitch), pitch - inset * 2);
	if (kind === 'next') return room > 2 ? shadow(room, tint) : undefined;
	if (kind === 'landing') return {art: corners(pitch), colours: {'#': ink}};
	if (kind === 'danger') return {art: cross(size), colours: {'#': ink}};
	return way && {art: arrow(size, way), colours: {'#': ink}};
}

/** A wall fills its cell, and has a bright edge wherever it meets the floor. */
function drawWall(canvas: Canvas, view: View, cell: Cell, {x, y}: Point, pitch: number): void {
	const thick = canvas.scale;
	canvas.fill(x, y, pitch, pitch, Colour.navy);
	const isWall = (other: Cell | undefined) =>
		other === undefined || view.groundAt(other) === 'wall';
	const step = (from: Cell | undefined, way: Direction) =>
		from === undefined ? from : adjacent(view.board, from, way);
	for (const way of directions) {
		const next = turn(way, 1);
		const [ahead, aside] = [offsets[way], offsets[next]];
		const corner = {x: ahead.x + aside.x, y: ahead.y + aside.y};
		const strip = !isWall(step(cell, way)) ? ahead : !isWall(step(step(cell, way), next)) && corner;
		if (!strip) continue;
		const [left, top] = [strip.x > 0 ? x + pitch - thick : x, strip.y > 0 ? y + pitch - thick : y];
		canvas.fill(left, top, strip.x ? thick : pitch, strip.y ? thick : pitch, Colour.blue);
	}
}

function drawFloor(canvas: Canvas, view: View, viewport: Viewport): void {
	const {board} = view;
	const pitch = viewport.pitch.x;
	// Sixteen colours have no shades to chequer with, so there dots let the cells be counted.
	const dotted = hasShades || 'unvisited' in view.letters ? 'unvisited' : 'floor';
	eachCell(board, viewport, (cell, x, y) => {
		const ground = view.groundAt(cell);
		if (ground === 'wall') return drawWall(canvas, view, cell, {x, y}, pitch);
		canvas.fill(x, y, pitch, pitch, isOddCell(board, cell) ? Colour.otherFloor : Colour.floor);
		if (ground !== dotted || cell === view.player.cell) return;
		const dot = pitch % 2 === 0 && pitch > 6 ? 2 : 1;
		const inset = (pitch - dot) >> 1;
		canvas.fill(x + inset, y + inset, dot, dot, Colour.dim);
	});
}

/** Where a piece is on its way from the cell before. A jump is not shown as a slide. */
function slide(view: View, viewport: Viewport, piece: Piece, before: Piece, moved: number): Point {
	const {board} = view;
	const to = pixelOf(board, viewport, piece.cell);
	if (squaredDistance(pointOf(board, piece.cell), pointOf(board, before.cell)) !== 1) return to;
	const from = pixelOf(board, viewport, before.cell);
	// A slow start would look like a late answer, so the first frame is already a pixel on.
	const share = Math.min(1, (Math.floor(moved * viewport.pitch.x) + 1) / viewport.pitch.x);
	return {
		x: Math.round(from.x + (to.x - from.x) * share),
		y: Math.round(from.y + (to.y - from.y) * share),
	};
}

function draw({view, marks, routes = [], progress}: Subject, viewport: Viewport): Canvas {
	const {board, player, ghosts} = view;
	const {from, moved} = progress ?? {from: view, moved: 1};
	const {scale} = viewport;
	const pitch = viewport.pitch.x;
	const canvas = new Canvas(viewport.columns, viewport.rows, scale, Colour.black);
	const cornerOf = (cell: Cell) => pixelOf(board, viewport, cell);

	function centre(sprite: Sprite, {x, y}: Point) {
		const inset = (pitch - sprite.art.length) >> 1;
		canvas.draw(sprite, x + inset, y + inset);
	}

	drawFloor(canvas, view, viewport);

	const surface = {
		canvas,
		board,
		viewport,
		middleOf(cell: Cell) {
			const {x, y} = cornerOf(cell);
			return canvas.characterAt(x + ((pitch - 1) >> 1), y + (pitch >> 1));
		},
	};
	drawRoutes(routes, surface);

	// A cell's most pressing mark is a picture. Any that this leaves unclear is a symbol in a corner.
	const symbols = new Map<Cell, Look[]>();
	for (const [cell, looks] of looksByCell(view, marks)) {
		const [first, corner] = [looks[0]!, cornerOf(cell)];
		const ground = view.groundAt(cell);
		const hasPiece = [player, ...ghosts].some(piece => piece.cell === cell);
		const isOutline = first.kind === 'next' || first.kind === 'landing';
		const isCovered = hasPiece || (ground === 'cookie' && !isOutline);
		const shape = isCovered ? undefined : shapeOf(first, pitch, ground === 'wall' ? scale : 0);
		if (!isOutline && first.kind !== 'rest')
			canvas.fill(corner.x, corner.y, pitch, pitch, first.tint);
		if (shape) centre(shape, corner);
		symbols.set(cell, looks.slice(shape ? 1 : 0));
	}

	// A cookie stays until a piece is seen to reach it.
	const {groundAt} = moved < 0.5 ? from : view;
	const biscuit = cookie(cookieSizes[pitch] ?? pitch - 2 * Math.round(pitch / 4), scale);
	eachCell(board, viewport, (cell, x, y) => {
		if (groundAt(cell) === 'cookie') centre(biscuit, {x, y});
	});
	numberCookies(routes, surface);

	const size = pieceSize(pitch);
	const place = slide(view, viewport, player, from.player, moved);
	// Four pixels make a crab of him, so he takes one more.
	centre(pacMan(size === 4 ? 5 : size, player.facing, 40), place);
	for (const [index, piece] of ghosts.entries()) {
		const {x, y} = slide(view, viewport, piece, from.ghosts[index] ?? piece, moved);
		// A ghost that has caught the player sits on top of him.
		const rise = isCaptor(piece, view) && moved >= 0.5 ? pitch >> 1 : 0;
		centre(ghost(size, scale, {...piece, isAsleep: isAsleep(marks, index)}), {x, y: y - rise});
	}

	for (const [cell, looks] of symbols) {
		const {x, y} = cornerOf(cell);
		const [left, top] = canvas.characterAt(x, y + scale);
		const [right, bottom] = canvas.characterAt(x + pitch - 1, y + pitch - scale - 1);
		const piece = ghosts.find(each => each.cell === cell);
		const skin = piece
			? Colour[ghostColours[piece.tint][0]]
			: cell === player.cell && Colour.yellow;
		// A sleeper's is above its head. The rest keep clear of a face.
		const places: Array<[number, number]> = [
			[right, bottom],
			[left, bottom],
			[left, top],
			[right, top],
		];
		for (const {symbol, ink, tint, kind} of looks) {
			const place = kind === 'rest' ? places.pop() : places.shift();
			if (!place) break;
			if (skin && kind !== 'rest') canvas.write(symbol, ...place, Colour.black, skin);
			else canvas.write(symbol, ...place, ink, tint);
		}
	}

	return canvas;
}

const spacings = [13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3].map(pitch => ({
	pitch: square(pitch),
	ends: square(pitch),
	margin: square(pitch === 4 ? 1 : 0),
}));

/** A turn-based game in pixels. The smallest cells have no room for the marks of a game with an exit. */
export const gridPicture = (view: View, scale: Scale): Picture => ({
	kind: 'grid',
	spacings: view.exit === undefined ? spacings : spacings.slice(0, -1),
	scale,
	draw,
});
