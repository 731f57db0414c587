// Plain mode for programs. The shape of what this prints is a released format: see docs/programs.md.
import {steering} from '../engine/commands.js';
import {type Cell, pointOf} from '../engine/geometry.js';
import {hintedStep} from '../engine/hints.js';
import {outcomeOf} from '../engine/session.js';
import type {Mark, View} from '../engine/view.js';
import type {Format, Reply} from './dialogue.js';

function rowsOf({board, letters, groundAt}: View): string[] {
	const rows = [];
	for (let first = 0; first < board.tiles.length; first += board.width) {
		const codes = [];
		for (let x = 0; x < board.width; x++) codes.push(letters[groundAt(first + x)]!.charCodeAt(0));
		rows.push(String.fromCharCode(...codes));
	}

	return rows;
}

function ghostsOf({board, ghosts}: View, marks: readonly Mark[]) {
	return ghosts.map(({name, cell, facing, mood}, index) => {
		const own = marks.filter(({ghost}) => ghost === index);
		const moves = own.filter(({kind}) => kind === 'next' || kind === 'rest');
		const certain = moves.find(({after}) => !after);
		const landing = own.find(({kind}) => kind === 'landing');
		const bySteps = moves.flatMap(move =>
			(move.after ?? []).map(step => [step, pointOf(board, move.cell)]),
		);
		const {x, y} = pointOf(board, cell);
		return {
			name,
			x,
			y,
			facing,
			// Flashing only warns that the power is running out, which the figures say exactly.
			state: mood === 'flashing' ? 'edible' : mood,
			next: certain ? pointOf(board, certain.cell) : null,
			nextByStep: bySteps.length > 0 ? Object.fromEntries(bySteps) : null,
			landing: landing ? pointOf(board, landing.cell) : null,
		};
	});
}

function lineOf({session, events = [], note, plan}: Reply, error: string | null = null): string {
	const {rules, state} = session;
	const view = rules.view(state);
	const marks = rules.screen.marks?.(state) ?? [];
	const outcome = outcomeOf(session);
	const step = hintedStep(plan);
	const pointAt = (cell: Cell) => pointOf(view.board, cell);
	const {x, y} = pointAt(view.player.cell);

	return `${JSON.stringify({
		board: rowsOf(view),
		player: {x, y, facing: view.player.facing},
		ghosts: ghostsOf(view, marks),
		exit: view.exit === undefined ? null : pointAt(view.exit),
		fruit: view.fruit ? {name: view.fruit.name, ...pointAt(view.fruit.cell)} : null,
		danger: marks.filter(({kind}) => kind === 'danger').map(({cell}) => pointAt(cell)),
		figures: rules.transcript.figures(state),
		events,
		hint: step ? steering[step] : null,
		note: note ?? null,
		error,
		outcome: outcome ? {won: outcome.won, reason: outcome.reason} : null,
	})}\n`;
}

/** One object at the start, and one for each command. */
export const jsonFormat: Format = {
	opening: session => lineOf({session}),
	answer: reply => lineOf(reply, reply.isInvalid ? 'That is no command in this game.' : null),
	exit: session => lineOf({session}),
	afterLoss: session => lineOf({session}, 'The game is lost, and only undo goes on from there.'),
	endOfInput: () => '',
};
