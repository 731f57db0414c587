import {type Cell, pointOf, type Size} from '../../engine/geometry.js';
import type {Route} from '../../engine/view.js';
import {Colour, palette} from '../colours.js';
import type {Canvas} from './canvas.js';
import {eachCell, type Viewport} from './viewport.js';

/** The ways that a route leads out of a cell, a bit for each. */
const [up, right, down, left] = [1, 2, 4, 8];

/** Each has a kind of line as well as a colour. `lines` has a character for each set of ways. */
const routeLooks = {
	taken: {name: 'your route', hue: 'yellow', lines: ' ╵╶╰╷│╭├╴╯─┴╮┤┬┼'},
	better: {name: 'a better one', hue: 'cyan', lines: ' ║═╚║║╔╠═╝═╩╗╣╦╬'},
	both: {name: 'both', hue: 'gray', lines: ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋'},
} as const;

const lookOf = (taken: number, better: number) =>
	routeLooks[taken === better ? 'both' : better ? 'better' : 'taken'];

/** The way of a step, and the way back. A long step goes over the edge of a board that wraps. */
function waysOf({width}: Size, step: number): [number, number] {
	const distance = Math.abs(step);
	const isForward = step > 0 === (distance === 1 || distance === width);
	if (distance < width) return isForward ? [right, left] : [left, right];
	return isForward ? [down, up] : [up, down];
}

/** The ways out of each cell near the view. A long route crosses these few cells many times. */
function exitsOf(cells: readonly Cell[], board: Size, viewport: Viewport): Map<Cell, number> {
	const exits = new Map<Cell, number>();
	if (cells.length > 0) eachCell(board, viewport, cell => exits.set(cell, 0));
	const add = (cell: Cell, way: number) => {
		const known = exits.get(cell);
		if (known !== undefined && !(known & way)) exits.set(cell, known | way);
	};

	for (let index = 1; index < cells.length; index++) {
		const [from, to] = [cells[index - 1]!, cells[index]!];
		if (from === to || !(exits.has(from) || exits.has(to))) continue;
		const [there, back] = waysOf(board, to - from);
		add(from, there);
		add(to, back);
	}

	return exits;
}

/** A board on a canvas. A route runs through the character that is in the middle of each cell. */
type Surface = {
	readonly canvas: Canvas;
	readonly board: Size;
	readonly viewport: Viewport;
	middleOf(cell: Cell): [column: number, row: number];
};

export function drawRoutes(routes: readonly Route[], {canvas, board, viewport, middleOf}: Surface) {
	if (routes.length === 0) return;
	const [takenExits, betterExits] = ['taken', 'better'].map(kind =>
		exitsOf(routes.find(route => route.kind === kind)?.cells ?? [], board, viewport),
	);
	eachCell(board, viewport, cell => {
		const [taken, better] = [takenExits!.get(cell) ?? 0, betterExits!.get(cell) ?? 0];
		const ways = taken | better;
		if (ways === 0) return;
		const {x, y} = pointOf(board, cell);
		const [column, row] = middleOf(cell);
		const middle = lookOf(taken, better);
		canvas.write(middle.lines[ways]!, column, row, Colour[middle.hue]);

		if (ways & right && x < board.width - 1) {
			const {lines, hue} = lookOf(taken & right, better & right);
			const length = middleOf(cell + 1)[0] - column - 1;
			canvas.write(lines[left | right]!.repeat(length), column + 1, row, Colour[hue]);
		}

		if (ways & down && y < board.height - 1) {
			const {lines, hue} = lookOf(taken & down, better & down);
			for (let next = row + 1; next < middleOf(cell + board.width)[1]; next++)
				canvas.write(lines[up | down]!, column, next, Colour[hue]);
		}
	});
}

/**
 * Numbers the cookies in the order that they are eaten, where cells have a spare row: the better
 * route's to the right of the line, and the player's own to the left.
 */
export function numberCookies(routes: readonly Route[], {canvas, viewport, middleOf}: Surface) {
	const [columns, rows] = canvas.characterAt(viewport.pitch.x, viewport.pitch.y);
	const longest = Math.max(...routes.map(({cookies}) => String(cookies.length).length));
	if (rows < 2 || longest >= columns) return;
	const shown =
		longest * 2 < columns
			? routes
			: routes.filter(({kind}) => kind === 'better' || routes.length === 1);
	for (const {kind, cookies} of shown) {
		for (const [index, cell] of cookies.entries()) {
			const [column, row] = middleOf(cell);
			const text = String(index + 1);
			const start = kind === 'better' || shown.length === 1 ? column + 1 : column - text.length;
			canvas.write(text, start, row, Colour[routeLooks[kind].hue]);
		}
	}
}

/** A short piece of a kind of line, and its name, for a key to the routes. */
export function routeKey(kind: keyof typeof routeLooks): string {
	const {name, hue, lines} = routeLooks[kind];
	return `${palette[hue].text(lines[left | right]!.repeat(2))} ${name}`;
}
