import {stepFrom} from '../../engine/board.js';
import {steering} from '../../engine/commands.js';
import type {Direction} from '../../engine/geometry.js';
import {hintedStep} from '../../engine/hints.js';
import type {Session} from '../../engine/session.js';
import {isCaptor, type Mark, type View} from '../../engine/view.js';
import {Colour} from '../colours.js';

type Look = {
	readonly name: string;
	readonly spoken: string;
	readonly tint: Colour;
	/** Each kind has a shape too, for those who can't tell the tints apart. */
	readonly edge: Colour;
	readonly brackets: string;
	readonly frame: 'solid' | 'none' | 'cross' | 'rails';
};

export const markLooks: Record<Mark['kind'], Look> = {
	exit: {
		name: 'Exit',
		spoken: 'exit',
		tint: Colour.darkTeal,
		edge: Colour.teal,
		brackets: '»»',
		frame: 'rails',
	},
	next: {
		name: 'Ghost next',
		spoken: 'the Ghost comes next',
		tint: Colour.darkPurple,
		edge: Colour.violet,
		brackets: '()',
		frame: 'none',
	},
	rest: {
		name: 'Rests',
		spoken: 'rests',
		tint: Colour.darkPurple,
		edge: Colour.violet,
		brackets: 'zz',
		frame: 'none',
	},
	landing: {
		name: 'Landing',
		spoken: 'the Ghost lands here',
		tint: Colour.darkPurple,
		edge: Colour.violet,
		brackets: '{}',
		frame: 'solid',
	},
	danger: {
		name: 'Losing step',
		spoken: 'loses',
		tint: Colour.darkRed,
		edge: Colour.red,
		brackets: '××',
		frame: 'cross',
	},
	taken: {
		name: 'Step taken',
		spoken: 'the step taken',
		tint: Colour.darkOrange,
		edge: Colour.orange,
		brackets: '!!',
		frame: 'cross',
	},
	hint: {
		name: 'Hint',
		spoken: 'hinted',
		tint: Colour.darkGreen,
		edge: Colour.green,
		brackets: '[]',
		frame: 'solid',
	},
};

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
	const {ghosts, exit} = view;
	const step = hintedStep(plan);
	const at = (cell: number | undefined, kind: Mark['kind']) =>
		cell === undefined ? [] : [{cell, kind}];
	return [
		...at(exit, 'exit'),
		...(rules.screen.marks?.(state) ?? []),
		...at(ghosts.find(ghost => isCaptor(ghost, view))?.cell, 'danger'),
		...markStep(view, step && steering[step], 'hint'),
	];
}
