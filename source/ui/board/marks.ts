import {adjacent, stepFrom} from '../../engine/board.js';
import {steering} from '../../engine/commands.js';
import {type Cell, type Direction, directions, pointOf} from '../../engine/geometry.js';
import {hintedStep} from '../../engine/hints.js';
import type {Session} from '../../engine/session.js';
import {isCaptor, type Mark, type View} from '../../engine/view.js';
import {Colour, ghostColours} from '../colours.js';

/** A mark on the cell that a step of the player's leads to, unless it is blocked. */
export function markStep(
	{board, player}: View,
	way: Direction | undefined,
	kind: Mark['kind'],
): Mark[] {
	const cell = way && stepFrom(board, player.cell, way);
	return cell === undefined ? [] : [{cell, kind}];
}

/** The marks of a game, the most pressing last. */
export function marksOf({rules, state, plan}: Session, view: View): Mark[] {
	const step = hintedStep(plan);
	return [
		...(view.exit === undefined ? [] : [{cell: view.exit, kind: 'exit'} as const]),
		...(rules.screen.marks?.(state) ?? []),
		...markStep(view, step && steering[step], 'hint'),
	];
}

/** How a mark is shown. Its symbol alone tells it from the others, for those who see no colour. */
export type Look = {
	readonly kind: Mark['kind'];
	readonly symbol: string;
	readonly ink: Colour;
	/** The colour behind it. */
	readonly tint: Colour;
	/** Where it points, if it is an arrow. */
	readonly way?: Direction;
};

export const arrows = {up: '↑', right: '→', down: '↓', left: '←'};
const exits = {up: '^', right: '»', down: 'v', left: '«'};

/** The way out of the board from a cell of its border. */
export function wayOut({board}: View, cell: Cell): Direction {
	const {x, y} = pointOf(board, cell);
	if (x === 0) return 'left';
	if (x === board.width - 1) return 'right';
	return y === 0 ? 'up' : 'down';
}

function lookOf({kind, cell, ghost = 0}: Mark, view: View): Look {
	switch (kind) {
		case 'exit': {
			const way = wayOut(view, cell);
			return {kind, symbol: exits[way], ink: Colour.white, tint: Colour.darkTeal, way};
		}

		case 'hint': {
			const leadsHere = (each: Direction) => adjacent(view.board, view.player.cell, each) === cell;
			const way = directions.find(leadsHere) ?? 'right';
			return {kind, symbol: arrows[way], ink: Colour.white, tint: Colour.darkGreen, way};
		}

		case 'danger':
			return {kind, symbol: '×', ink: Colour.white, tint: Colour.darkRed};
		case 'taken':
			return {kind, symbol: '!', ink: Colour.yellow, tint: Colour.darkGray};
		case 'rest':
			return {kind, symbol: 'z', ink: Colour.white, tint: Colour.black};
		case 'landing':
			return {kind, symbol: '@', ink: Colour.white, tint: Colour.black};
		case 'next': {
			const {letter, tint} = view.ghosts[ghost]!;
			const [, shadow] = ghostColours[tint];
			return {kind, symbol: letter.toLowerCase(), ink: Colour.white, tint: Colour[shadow]};
		}
	}
}

/** The looks of each marked cell, the most pressing first. A capture is shown with none beside it. */
export function looksByCell(view: View, marks: readonly Mark[]): Map<Cell, Look[]> {
	const isCaught = view.ghosts.some(ghost => isCaptor(ghost, view));
	const looks = new Map<Cell, Look[]>();
	for (const mark of marks) {
		if (isCaught && mark.cell === view.player.cell) continue;
		const look = lookOf(mark, view);
		// Two Spookies may both be able to reach a cell.
		const others = looks.get(mark.cell)?.filter(({symbol}) => symbol !== look.symbol) ?? [];
		looks.set(mark.cell, [look, ...others]);
	}

	return looks;
}

/** Whether a ghost stays where it is, whatever step the player takes. */
export const isAsleep = (marks: readonly Mark[], index: number): boolean =>
	marks.some(({kind, ghost, after}) => kind === 'rest' && ghost === index && !after);
