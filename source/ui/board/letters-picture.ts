import type {Cell, Point} from '../../engine/geometry.js';
import {type GhostPiece, type Ground, isCaptor, type View} from '../../engine/view.js';
import {Colour, ghostColours, hasFullFont, hasShades} from '../colours.js';
import {type Art, Canvas} from './canvas.js';
import {looksByCell} from './marks.js';
import type {Picture, Subject} from './picture.js';
import {drawRoutes, numberCookies} from './routes.js';
import {eachCell, isOddCell, pixelOf, square, type Viewport} from './viewport.js';
import {hasEdibleGhost} from './walls.js';

const groundInks: Record<Ground, Colour> = {
	floor: Colour.none,
	exit: Colour.none,
	unvisited: Colour.gray,
	wall: hasShades ? Colour.edible : Colour.sky,
	door: Colour.pink,
	cookie: Colour.dot,
	power: Colour.white,
};

/** A ghost's letter and its tile. Eaten, it has no tile. */
function coloursOf({mood, tint}: GhostPiece): [ink: Colour, tile?: Colour] {
	if (mood === 'eaten') return [Colour.gray];
	if (mood === 'edible') return [Colour.white, Colour.edible];
	if (mood === 'flashing') return [Colour.black, Colour.white];
	return [tint === 'red' ? Colour.white : Colour.black, Colour[ghostColours[tint][0]]];
}

/** How many pixels a cell reaches beyond its symbol, to each side and above and below. */
const reachOf = (pitch: Point): Point => ({
	x: (pitch.x - 1) >> 1,
	y: hasFullFont ? (pitch.y - 2) / 2 : 0,
});

function tileArt(width: number, height: number, hasFeet: boolean): Art {
	return Array.from({length: height}, (_, y) => {
		if (hasFeet && y === height - 1) return '#.'.repeat(width).slice(0, width);
		const fromEnd = hasFeet ? y : Math.min(y, height - 1 - y);
		const cut = Math.max(0, (width > 5 ? 2 : 1) - fromEnd);
		return '.'.repeat(cut) + '#'.repeat(width - cut * 2);
	});
}

function draw({view, marks, routes = []}: Subject, viewport: Viewport): Canvas {
	const {board, player, ghosts, letters} = view;
	const {pitch} = viewport;
	const reach = reachOf(pitch);
	const canvas = new Canvas(viewport.columns, viewport.rows, 1, Colour.floor);
	const placeOf = (cell: Cell) => pixelOf(board, viewport, cell);

	/** The colour behind a symbol. Where there is room it is round, or has a ghost's feet. */
	function tile(cell: Cell, colour: Colour, hasFeet = false) {
		const {x, y} = placeOf(cell);
		const width = reach.x * 2 + 1;
		if (reach.x < 2 || reach.y === 0) return canvas.fill(x - reach.x, y, width, 2, colour);
		const art = tileArt(width, reach.y * 2 + 2, hasFeet);
		canvas.draw({art, colours: {'#': colour}}, x - reach.x, y - reach.y);
	}

	const isWall = (cell: Cell) => cell < board.tiles.length && view.groundAt(cell) === 'wall';
	// Dots already let the cells be counted.
	const isChequered = pitch.x % 2 === 1 && hasFullFont && !letters.unvisited;
	const inks = hasEdibleGhost(view) ? {...groundInks, wall: Colour.gray} : groundInks;
	const wallColour = hasEdibleGhost(view) ? Colour.slate : Colour.brick;
	eachCell(board, viewport, (cell, x, y) => {
		const [width, height] = [reach.x * 2 + 1, reach.y * 2 + 2];
		const [left, top] = [x - reach.x, y - reach.y];
		if (isWall(cell)) {
			// Some sizes leave a gap between cells, which a wall bridges.
			const joinsRight = (cell + 1) % board.width !== 0 && isWall(cell + 1);
			canvas.fill(left, top, joinsRight ? pitch.x : width, height, wallColour);
			if (cell % board.width === 0) canvas.fill(x - 1, top, 1, height, wallColour);
			if ((cell + 1) % board.width === 0) canvas.fill(x + 1, top, 1, height, wallColour);
			if (isWall(cell + board.width)) canvas.fill(left, top, width, pitch.y, wallColour);
		} else if (isChequered && isOddCell(board, cell)) {
			canvas.fill(left, top, width, height, Colour.otherFloor);
		}
	});

	const looks = looksByCell(view, marks);
	for (const [cell, [first]] of looks) {
		const {kind, tint} = first!;
		const {x, y} = placeOf(cell);
		if (kind === 'exit')
			canvas.fill(x - reach.x, y - reach.y, reach.x * 2 + 1, reach.y * 2 + 2, tint);
		else if (tint !== Colour.black) tile(cell, tint, kind === 'next');
	}

	const middleOf = (cell: Cell) => canvas.characterAt(placeOf(cell).x, placeOf(cell).y);
	const surface = {canvas, board, viewport, middleOf};
	function writeGround(isWanted: (ground: Ground) => boolean) {
		eachCell(board, viewport, (cell, x, y) => {
			const ground = view.groundAt(cell);
			if (letters[ground] === ' ' || !isWanted(ground)) return;
			// Where cells are large, a cookie's symbol alone would be lost in them.
			const isOnTile =
				ground === 'cookie' &&
				hasShades &&
				reach.x > 0 &&
				reach.y > 0 &&
				view.tick === undefined &&
				!looks.has(cell);
			if (isOnTile) canvas.fill(x - 1, y, 3, 2, Colour.rust);
			canvas.write(letters[ground]!, x, y >> 1, isOnTile ? Colour.white : inks[ground]);
		});
	}

	writeGround(ground => ground !== 'cookie');
	drawRoutes(routes, surface);
	writeGround(ground => ground === 'cookie');
	numberCookies(routes, surface);

	const pieces = new Set<Cell>();
	function drawPiece(
		cell: Cell,
		letter: string,
		[ink, colour]: [Colour, Colour?],
		hasFeet = false,
	) {
		if (colour !== undefined) tile(cell, colour, hasFeet);
		canvas.write(letter, ...middleOf(cell), ink);
		pieces.add(cell);
	}

	if (view.fruit) drawPiece(view.fruit.cell, view.fruit.letter, [Colour.black, Colour.green]);
	for (const ghost of ghosts) drawPiece(ghost.cell, ghost.letter, coloursOf(ghost), true);
	drawPiece(player.cell, player.letter, [Colour.black, Colour.yellow]);

	// A ghost that has caught the player takes his place, and he shows to each side of it.
	const captor = ghosts.find(ghost => isCaptor(ghost, view));
	if (captor) {
		const [column, row] = middleOf(captor.cell);
		drawPiece(captor.cell, captor.letter, coloursOf(captor), true);
		canvas.write('(', column - 1, row, Colour.black, Colour.yellow);
		canvas.write(')', column + 1, row, Colour.black, Colour.yellow);
	}

	// Each mark takes the nearest free place in its row, the cell's own places first.
	const taken = new Set<string>();
	for (const [cell, each] of [...looks].sort(([a], [b]) => a - b)) {
		const [column, row] = middleOf(cell);
		const isBlank = !pieces.has(cell) && letters[view.groundAt(cell)] === ' ';
		const shifts = [...(isBlank ? [0] : []), 1, -1, ...(pitch.x > 3 ? [2, -2] : [])];
		const free = shifts.filter(shift => !taken.has(`${column + shift},${row}`));
		for (const [index, {symbol, ink, tint}] of each.slice(0, free.length).entries()) {
			const at = column + free[index]!;
			taken.add(`${at},${row}`);
			if (pieces.has(cell) && reach.x > 0) canvas.write(symbol, at, row, Colour.black);
			else canvas.write(symbol, at, row, ink, tint);
		}
	}

	return canvas;
}

/** Columns and rows to a cell. A symbol is in the middle of an odd number of columns. */
// prettier-ignore
const cellSizes = [[9, 4], [7, 3], [5, 2], [4, 2], [3, 2], [3, 1], [2, 1]] as const;

/** The handouts' own symbols, each in the middle of its cell. */
export function lettersPicture(view: View): Picture {
	const hasWalls = 'wall' in view.letters;
	/** The column beside an outer symbol, which a wall or a mark needs. */
	const insetOf = (columns: number) => (hasWalls || columns === 2 ? 1 : 0);
	const spacings = cellSizes
		// In real time, cells that are far from square would make one way seem faster than the other.
		.filter(([columns]) => view.tick === undefined || columns !== 3)
		.map(([columns, rows]) => {
			const pitch = {x: columns, y: rows * 2};
			// An outer wall stops near its symbols, so that it is as thick above as at the sides.
			const margin = hasWalls || columns === 2 ? square(0) : reachOf(pitch);
			return {pitch, ends: {x: 1 + insetOf(columns) * 2, y: 2}, margin};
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
