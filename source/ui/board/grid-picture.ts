import {
	type Cell,
	type Direction,
	type Point,
	pointOf,
	squaredDistance,
} from '../../engine/geometry.js';
import {hasPieceAt, isCaptor, type Piece, type View} from '../../engine/view.js';
import {Colour, ghostColours, hasShades} from '../colours.js';
import {Canvas, type Scale, type Sprite} from './canvas.js';
import {isAsleep, type Look, looksByCell} from './marks.js';
import type {Picture, Subject} from './picture.js';
import {drawRoutes, isOnRoute, numberCookies} from './routes.js';
import {arrow, cookie, corners, cross, ghost, pacMan, shadow} from './sprites.js';
import {
	eachCell,
	isOddCell,
	pixelOf,
	square,
	type Surface,
	surfaceOf,
	type Viewport,
} from './viewport.js';
import {drawSolidWall} from './walls.js';

const pieceSize = (pitch: number) => (pitch <= 10 ? pitch : pitch - 2);

/** The size of a cookie, by the size of its cell. In any larger cell it takes half the width. */
const cookieSizes: Record<number, number> = {3: 2, 4: 2, 5: 3, 6: 4, 7: 5, 8: 5, 10: 6};

/** Draws a sprite in the middle of the cell that begins at a pixel. */
function centre({canvas, viewport}: Surface, sprite: Sprite, {x, y}: Point): void {
	const inset = (viewport.pitch.x - sprite.art.length) >> 1;
	canvas.draw(sprite, x + inset, y + inset);
}

function drawFloor({canvas, board, viewport}: Surface, {view, routes = []}: Subject): void {
	const pitch = viewport.pitch.x;
	// Sixteen colours have no shades to chequer with, so there dots let the cells be counted.
	const dotted = hasShades || 'unvisited' in view.letters ? 'unvisited' : 'floor';
	const dot = pitch % 2 === 0 && pitch > 6 ? 2 : 1;
	const inset = (pitch - dot) >> 1;
	eachCell(board, viewport, (cell, x, y) => {
		const ground = view.groundAt(cell);
		if (ground === 'wall') return drawSolidWall(canvas, view, cell, {x, y}, pitch);
		canvas.fill(x, y, pitch, pitch, isOddCell(board, cell) ? Colour.otherFloor : Colour.floor);
		if (ground === dotted && cell !== view.player.cell && !isOnRoute(routes, board, cell))
			canvas.fill(x + inset, y + inset, dot, dot, Colour.dim);
	});
}

/** A mark as a picture, if it has one that fits. A wall's outline takes `edge` pixels a side. */
function shapeOf({kind, ink, tint, way}: Look, pitch: number, edge: number): Sprite | undefined {
	const room = Math.min(pieceSize(pitch), pitch - edge * 2);
	// With no darker shades, a shadow would look like one more ghost.
	if (kind === 'next') return room > 2 && hasShades ? shadow(room, tint) : undefined;
	if (kind === 'landing') return {art: corners(pitch), colours: {'#': Colour.red}};
	const size = pitch - 2 * Math.floor(pitch / 7);
	// A cross of three pixels looks like a chequered flag.
	if (kind === 'danger') return size > 3 ? {art: cross(size), colours: {'#': ink}} : undefined;
	return way && {art: arrow(size, way), colours: {'#': kind === 'exit' ? Colour.mint : ink}};
}

/** Draws a cell's most pressing mark as a picture, unless that would be covered, and says if it did. */
function drawMark(surface: Surface, view: View, cell: Cell, look: Look): boolean {
	const {canvas, board, viewport} = surface;
	const pitch = viewport.pitch.x;
	const corner = pixelOf(board, viewport, cell);
	const ground = view.groundAt(cell);
	const isOutline = look.kind === 'next' || look.kind === 'landing';
	if (!isOutline && look.kind !== 'rest') canvas.fill(corner.x, corner.y, pitch, pitch, look.tint);

	if (hasPieceAt(view, cell) || (ground === 'cookie' && !isOutline)) return false;
	const shape = shapeOf(look, pitch, ground === 'wall' ? canvas.scale : 0);
	if (shape) centre(surface, shape, corner);
	return shape !== undefined;
}

/** Writes marks' symbols in the corners of a cell, where they cover no cookie and no face. */
function writeMarks({canvas, board, viewport}: Surface, view: View, cell: Cell, looks: Look[]) {
	const {pitch, scale} = viewport;
	const {x, y} = pixelOf(board, viewport, cell);
	const [left, top] = canvas.characterAt(x, y + scale);
	const [right, bottom] = canvas.characterAt(x + pitch.x - 1, y + pitch.y - scale - 1);
	// prettier-ignore
	const places: Array<[number, number]> = [[right, bottom], [left, bottom], [left, top], [right, top]];
	const piece = view.ghosts.find(each => each.cell === cell);
	const skin = piece ? ghostColours[piece.tint][0] : cell === view.player.cell && 'yellow';
	for (const {kind, symbol, ink, tint} of looks) {
		// The z of a sleeping ghost goes above its head.
		const place = kind === 'rest' ? places.pop() : places.shift();
		if (!place) return;
		if (skin && kind !== 'rest') canvas.write(symbol, ...place, Colour.black, Colour[skin]);
		else canvas.write(symbol, ...place, ink, tint);
	}
}

function drawPieces(surface: Surface, {view, marks, progress}: Subject): void {
	const {board, viewport} = surface;
	const {from, moved} = progress ?? {from: view, moved: 1};
	const pitch = viewport.pitch.x;
	const size = pieceSize(pitch);
	// A slow start would look like a late answer, so the first frame is already a pixel on.
	const pixelsShort = Math.max(0, pitch - 1 - Math.floor(moved * pitch));

	/** Where a piece is on its way from the cell before. A jump is not shown as a slide. */
	function placeOf({cell}: Piece, before: Piece | undefined): Point {
		const [here, there] = [pointOf(board, cell), pointOf(board, before?.cell ?? cell)];
		const short = squaredDistance(here, there) === 1 ? pixelsShort : 0;
		const {x, y} = pixelOf(board, viewport, cell);
		return {x: x + (there.x - here.x) * short, y: y + (there.y - here.y) * short};
	}

	// At four pixels Pac-Man doesn't look round, so he is drawn at five, and reaches out of his cell.
	const {facing} = view.player;
	const place = placeOf(view.player, from.player);
	const nudge = (way: Direction) => Number(size === 4 && facing === way);
	const player = pacMan(size === 4 ? 5 : size, facing, 40);
	centre(surface, player, {x: place.x + nudge('right'), y: place.y + nudge('down')});
	for (const [index, piece] of view.ghosts.entries()) {
		const {x, y} = placeOf(piece, from.ghosts[index]);
		// A ghost that has caught the player sits on top of him.
		const rise = isCaptor(piece, view) && pixelsShort === 0 ? pitch >> 1 : 0;
		const sprite = ghost(size, viewport.scale, {...piece, isAsleep: isAsleep(marks, index)});
		centre(surface, sprite, {x, y: y - rise});
	}
}

function draw(subject: Subject, viewport: Viewport): Canvas {
	const {view, marks, routes = [], progress} = subject;
	const {board} = view;
	const pitch = viewport.pitch.x;
	const canvas = new Canvas(viewport.columns, viewport.rows, viewport.scale);
	const surface = surfaceOf(canvas, board, viewport, {x: (pitch - 1) >> 1, y: pitch >> 1});

	drawFloor(surface, subject);
	drawRoutes(surface, routes);
	const symbols = new Map<Cell, Look[]>();
	for (const [cell, looks] of looksByCell(view, marks))
		symbols.set(cell, drawMark(surface, view, cell, looks[0]!) ? looks.slice(1) : looks);

	// A cookie stays until a piece is seen to reach it.
	const {groundAt} = progress && progress.moved < 0.5 ? progress.from : view;
	const sprite = cookie(cookieSizes[pitch] ?? pitch - 2 * Math.round(pitch / 4), canvas.scale);
	eachCell(board, viewport, (cell, x, y) => {
		if (groundAt(cell) !== 'cookie') return;
		// In a small cell a cookie would hide a route, so there it is a bead on the line.
		if (pitch < 7 * canvas.scale && isOnRoute(routes, board, cell))
			canvas.write('●', ...surface.middleOf(cell), Colour.brown);
		else centre(surface, sprite, {x, y});
	});

	numberCookies(surface, routes, view, symbols);
	drawPieces(surface, subject);
	for (const [cell, looks] of symbols) writeMarks(surface, view, cell, looks);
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
