import {type Cell, clamp, pointOf, type Size} from '../../engine/geometry.js';
import {hasPieceAt, type Route, type View} from '../../engine/view.js';
import {Colour, palette} from '../colours.js';
import {eachCell, type Surface} from './viewport.js';

/** The ways that a route leads out of a cell, a bit for each. */
const [up, right, down, left] = [1, 2, 4, 8];

/** Routes differ in line as well as colour. `lines` has a character for each set of ways. */
const looks = {
	taken: {name: 'your route', hue: 'yellow', lines: ' ╵╶╰╷│╭├╴╯─┴╮┤┬┼'},
	better: {name: 'a better one', hue: 'cyan', lines: ' ║═╚║║╔╠═╝═╩╗╣╦╬'},
	both: {name: 'both', hue: 'gray', lines: ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋'},
} as const;

const lookOf = (taken: number, better: number) =>
	looks[taken === better ? 'both' : better ? 'better' : 'taken'];

/** A short piece of a kind of line, and its name, for a key to the routes. */
export function routeKey(kind: keyof typeof looks): string {
	const {name, hue, lines} = looks[kind];
	return `${palette[hue].text(lines[left | right]!.repeat(2))} ${name}`;
}

export const orderKey = `${palette[looks.better.hue].text('1…')} better order`;

/** The way of a step, given as the difference of two cells. It may wrap round the board's edge. */
function wayOf({width}: Size, step: number): number {
	const distance = Math.abs(step);
	const wraps = distance !== 1 && distance !== width;
	const isForward = wraps ? step < 0 : step > 0;
	if (distance < width) return isForward ? right : left;
	return isForward ? down : up;
}

/** A route may be very long, so it is walked once and not for every frame. */
const walked = new WeakMap<Route['cells'], Uint8Array>();

/** For each cell of the board, the ways that a route leads out of it. */
function waysOf({cells}: Route, board: Size): Uint8Array {
	if (walked.has(cells)) return walked.get(cells)!;
	const ways = new Uint8Array(board.width * board.height);
	for (let index = 1; index < cells.length; index++) {
		const [from, to] = [cells[index - 1]!, cells[index]!];
		if (from === to) continue;
		ways[from]! |= wayOf(board, to - from);
		ways[to]! |= wayOf(board, from - to);
	}

	walked.set(cells, ways);
	return ways;
}

export const isOnRoute = (routes: readonly Route[], board: Size, cell: Cell): boolean =>
	routes.some(route => waysOf(route, board)[cell] !== 0);

export function drawRoutes({canvas, board, viewport, middleOf}: Surface, routes: readonly Route[]) {
	if (routes.length === 0) return;
	const ways = Object.fromEntries(routes.map(route => [route.kind, waysOf(route, board)]));
	eachCell(board, viewport, cell => {
		const [taken, better] = [ways['taken']?.[cell] ?? 0, ways['better']?.[cell] ?? 0];
		const either = taken | better;
		if (either === 0) return;
		const {x, y} = pointOf(board, cell);
		const [column, row] = middleOf(cell);
		const middle = lookOf(taken, better);
		canvas.write(middle.lines[either]!, column, row, Colour[middle.hue]);

		if (either & right && x < board.width - 1) {
			const {lines, hue} = lookOf(taken & right, better & right);
			const length = middleOf(cell + 1)[0] - column - 1;
			canvas.write(lines[left | right]!.repeat(length), column + 1, row, Colour[hue]);
		}

		if (either & down && y < board.height - 1) {
			const {lines, hue} = lookOf(taken & down, better & down);
			for (let next = row + 1; next < middleOf(cell + board.width)[1]; next++)
				canvas.write(lines[up | down]!, column, next, Colour[hue]);
		}
	});
}

/** Numbers the cookies in the order in which the last route eats them, if cells are large enough. */
export function numberCookies(
	{canvas, viewport, middleOf}: Surface,
	routes: readonly Route[],
	view: View,
	marked: ReadonlyMap<Cell, unknown>,
) {
	const route = routes.at(-1);
	const [columns, rows] = canvas.characterAt(viewport.pitch.x, viewport.pitch.y);
	if (!route || rows < 2 || String(route.cookies.length).length >= columns) return;

	for (const [index, cell] of route.cookies.entries()) {
		// Part of a number would be a wrong number.
		if (marked.has(cell) || hasPieceAt(view, cell)) continue;
		const number = String(index + 1);
		const [column, row] = middleOf(cell);
		if (column < 0 || column >= canvas.columns) continue;
		const start = clamp(column - ((number.length - 1) >> 1), 0, canvas.columns - number.length);
		canvas.write(number, start, row, Colour[looks[route.kind].hue], Colour.black);
	}
}
