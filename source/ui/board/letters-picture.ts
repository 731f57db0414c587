import type {Cell, Point} from '../../engine/geometry.js';
import {type GhostPiece, type Ground, hasPieceAt, isCaptor, type View} from '../../engine/view.js';
import {Colour, ghostColours, hasFullFont, hasShades} from '../colours.js';
import {Canvas} from './canvas.js';
import {type Look, looksByCell} from './marks.js';
import type {Picture, Subject} from './picture.js';
import {drawRoutes, isOnRoute, numberCookies} from './routes.js';
import {
	eachCell,
	isOddCell,
	pixelOf,
	square,
	type Surface,
	surfaceOf,
	type Viewport,
} from './viewport.js';
import {hasEdibleGhost} from './walls.js';

/** The columns and rows of a cell, the largest first. */
// prettier-ignore
const cellSizes = [[9, 4], [7, 3], [5, 2], [4, 2], [3, 2], [3, 1], [2, 1]] as const;

/** How many pixels a cell reaches beyond its symbol, to each side and above and below. */
const reachOf = (pitch: Point): Point => ({
	x: (pitch.x - 1) >> 1,
	y: hasFullFont ? (pitch.y - 2) / 2 : 0,
});

/** The pixels of a cell. One that is an even number of columns wide leaves the last as a gap. */
function boxOf({board, viewport}: Surface, cell: Cell) {
	const {x, y} = pixelOf(board, viewport, cell);
	const reach = reachOf(viewport.pitch);
	return {left: x - reach.x, top: y - reach.y, width: reach.x * 2 + 1, height: reach.y * 2 + 2};
}

type Shape = 'strip' | 'round' | 'ghost';

/** The colour behind a symbol. In a small cell every shape is a strip. */
function drawTile(surface: Surface, cell: Cell, colour: Colour, shape: Shape): void {
	const {left, top, width, height} = boxOf(surface, cell);
	if (shape === 'strip' || width < 5 || height === 2) {
		const inset = Math.max(0, (width - 5) / 2);
		return surface.canvas.fill(left + inset, top + height / 2 - 1, width - inset * 2, 2, colour);
	}

	const hasFeet = shape === 'ghost';
	const art = Array.from({length: height}, (_, y) => {
		if (hasFeet && y === height - 1) return '#.'.repeat(width).slice(0, width);
		const fromEnd = hasFeet ? y : Math.min(y, height - 1 - y);
		const cut = Math.max(0, (width > 5 ? 2 : 1) - fromEnd);
		return '.'.repeat(cut) + '#'.repeat(width - cut * 2);
	});
	surface.canvas.draw({art, colours: {'#': colour}}, left, top);
}

function drawFloor(surface: Surface, view: View): void {
	const {canvas, board, viewport} = surface;
	const {pitch} = viewport;
	const isWall = (cell: Cell) => cell < view.board.tiles.length && view.groundAt(cell) === 'wall';
	const wall = hasEdibleGhost(view) ? Colour.slate : Colour.brick;
	// Where dots already let the cells be counted, the lighter floor is the player's trail.
	const isLighter = (cell: Cell) =>
		view.letters.unvisited
			? view.groundAt(cell) === 'floor'
			: pitch.x % 2 === 1 && isOddCell(board, cell);
	eachCell(board, viewport, (cell, x) => {
		const {left, top, width, height} = boxOf(surface, cell);
		if (!isWall(cell)) {
			if (isLighter(cell)) canvas.fill(left, top, pitch.x, height, Colour.otherFloor);
			return;
		}

		// A wall bridges any gap to the next wall, and to the edge of the picture.
		const joinsRight = (cell + 1) % board.width === 0 || isWall(cell + 1);
		canvas.fill(left, top, joinsRight ? pitch.x : width, height, wall);
		if (cell % board.width === 0) canvas.fill(x - 1, top, 1, height, wall);
		if (isWall(cell + board.width)) canvas.fill(left, top, width, pitch.y, wall);
	});
}

function writeGround(
	{canvas, board, viewport}: Surface,
	view: View,
	marked: Map<Cell, unknown>,
): void {
	const inks: Partial<Record<Ground, Colour>> = {
		unvisited: Colour.gray,
		wall: hasEdibleGhost(view) ? Colour.gray : Colour.sky,
		door: Colour.pink,
		power: Colour.white,
	};
	eachCell(board, viewport, (cell, x, y) => {
		const ground = view.groundAt(cell);
		const ink = inks[ground];
		if (ink !== undefined)
			canvas.write(view.letters[ground]!, x, y >> 1, marked.has(cell) ? Colour.white : ink);
	});
}

function writeCookies(
	{canvas, board, viewport}: Surface,
	{view, routes = []}: Subject,
	marked: Map<Cell, unknown>,
) {
	// In a large cell the symbol alone would be lost.
	const hasTiles = hasShades && viewport.pitch.y > 2 && view.tick === undefined;
	eachCell(board, viewport, (cell, x, y) => {
		if (view.groundAt(cell) !== 'cookie') return;
		if (hasTiles && !marked.has(cell) && !isOnRoute(routes, board, cell))
			canvas.fill(x - 1, y, 3, 2, Colour.rust);
		canvas.write(view.letters.cookie!, x, y >> 1, hasTiles ? Colour.white : Colour.dot);
	});
}

type Colours = [ink: Colour, tile?: Colour];

/** A ghost's letter and its tile. Eaten, it has no tile. */
function coloursOf({mood, tint}: GhostPiece): Colours {
	if (mood === 'eaten') return [Colour.gray];
	if (mood === 'edible') return [Colour.white, Colour.edible];
	if (mood === 'flashing') return [Colour.black, Colour.white];
	return [tint === 'red' ? Colour.white : Colour.black, Colour[ghostColours[tint][0]]];
}

function writePieces(surface: Surface, view: View): void {
	const {canvas, middleOf} = surface;
	const {player, ghosts, fruit} = view;
	function write(
		piece: {cell: Cell; letter: string},
		[ink, tile]: Colours,
		shape: Shape = 'round',
	) {
		if (tile !== undefined) drawTile(surface, piece.cell, tile, shape);
		canvas.write(piece.letter, ...middleOf(piece.cell), ink);
	}

	if (fruit) write(fruit, [Colour.black, Colour.green]);
	for (const ghost of ghosts) write(ghost, coloursOf(ghost), 'ghost');
	write(player, [Colour.black, Colour.yellow]);

	// A ghost that has caught the player takes his place, and he shows to each side of it.
	const captor = ghosts.find(ghost => isCaptor(ghost, view));
	if (!captor) return;
	const [column, row] = middleOf(captor.cell);
	write(captor, coloursOf(captor), 'ghost');
	canvas.write('(', column - 1, row, Colour.black, Colour.yellow);
	canvas.write(')', column + 1, row, Colour.black, Colour.yellow);
}

/** Each mark takes the nearest free place beside its cell's symbol, on the right first. */
function writeMarks({canvas, viewport, middleOf}: Surface, view: View, looks: Map<Cell, Look[]>) {
	const {pitch} = viewport;
	const taken = new Set<string>();
	// In the smallest cells, the place on the left belongs first to the cell before.
	for (const [cell, each] of [...looks].sort(([a], [b]) => a - b)) {
		const [column, row] = middleOf(cell);
		const hasPiece = hasPieceAt(view, cell);
		const isBlank = !hasPiece && view.letters[view.groundAt(cell)] === ' ';
		const places = [...(isBlank ? [0] : []), 1, -1, ...(pitch.x > 2 ? [2, -2] : [])]
			.map(shift => column + shift)
			.filter(place => !taken.has(`${place},${row}`));
		for (const [index, {symbol, ink, tint}] of each.slice(0, places.length).entries()) {
			const place = places[index]!;
			taken.add(`${place},${row}`);
			if (hasPiece && pitch.x > 2) canvas.write(symbol, place, row, Colour.black);
			else canvas.write(symbol, place, row, ink, tint);
		}
	}
}

/** The viewport's origin is the first cell's symbol. */
function draw({view, marks, routes = []}: Subject, viewport: Viewport): Canvas {
	const {board} = view;
	const canvas = new Canvas(viewport.columns, viewport.rows, 1, Colour.floor);
	const surface = surfaceOf(canvas, board, viewport, {x: 0, y: 0});

	drawFloor(surface, view);
	const looks = looksByCell(view, marks);
	for (const [cell, [first]] of looks) {
		const {kind, tint} = first!;
		const {left, top, width, height} = boxOf(surface, cell);
		// A tile with a ghost's shape would be taken for one more ghost.
		const shape = kind === 'next' || view.groundAt(cell) === 'wall' ? 'strip' : 'round';
		if (kind === 'exit') canvas.fill(left, top, width, height, tint);
		else if (tint !== Colour.black) drawTile(surface, cell, tint, shape);
	}

	writeGround(surface, view, looks);
	drawRoutes(surface, routes);
	writeCookies(surface, {view, marks, routes}, looks);
	numberCookies(surface, routes, view, looks);
	writePieces(surface, view);
	writeMarks(surface, view, looks);
	return canvas;
}

/** The handouts' own symbols, each in the middle of its cell. */
export function lettersPicture(view: View): Picture {
	/** Outer walls and the smallest cells reach one column beyond their symbols, and no more. */
	const insetOf = (columns: number) => Number('wall' in view.letters || columns === 2);
	const spacings = cellSizes
		// In real time, cells that are far from square would make one way seem faster than the other.
		.filter(([columns]) => view.tick === undefined || columns !== 3)
		.map(([columns, rows]) => {
			const pitch = {x: columns, y: rows * 2};
			const inset = insetOf(columns);
			return {pitch, ends: {x: 1 + inset * 2, y: 2}, margin: inset ? square(0) : reachOf(pitch)};
		});
	return {
		kind: 'letters',
		spacings,
		scale: 1,
		draw(subject, viewport) {
			const {x, y} = viewport.origin;
			return draw(subject, {...viewport, origin: {x: x + insetOf(viewport.pitch.x), y}});
		},
	};
}
