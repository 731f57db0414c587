import {adjacent} from '../../engine/board.js';
import {nearestMember} from '../../engine/cell-set.js';
import {type Cell, directions, pointOf} from '../../engine/geometry.js';
import type {GhostPiece, Mark, View} from '../../engine/view.js';

/** What a mark says of a cell beside the player. */
function noteOf({kind, ghost = 0}: Mark, {ghosts}: View): string {
	const name = ghosts[ghost]?.name;
	return {
		exit: 'exit',
		next: `${name} may come here`,
		rest: 'resting',
		landing: `${name} jumps here`,
		danger: 'loses',
		taken: 'the step taken',
		hint: 'hinted',
	}[kind];
}

/** The board for a screen reader: where you are, what is next to you, and what is further off. */
export function describe(view: View, marks: readonly Mark[]): string {
	const {board, player, ghosts} = view;
	const here = pointOf(board, player.cell);

	function wayTo(cell: Cell): string {
		const {x, y} = pointOf(board, cell);
		const legs = [
			x !== here.x && `${Math.abs(x - here.x)} ${x < here.x ? 'left' : 'right'}`,
			y !== here.y && `${Math.abs(y - here.y)} ${y < here.y ? 'up' : 'down'}`,
		];
		return legs.filter(Boolean).join(' and ') || 'here';
	}

	function contents(cell: Cell | undefined): string {
		if (cell === undefined) return 'edge';
		const ground = view.groundAt(cell);
		const ghost = ghosts.find(each => each.cell === cell);
		const fruit = view.fruit?.cell === cell ? view.fruit : undefined;
		const thing = (ghost ?? fruit)?.name ?? (ground === 'power' ? 'power cookie' : ground);
		const notes = marks.filter(mark => mark.cell === cell).map(mark => noteOf(mark, view));
		return [...new Set([thing, ...notes])].join(', ');
	}

	function planOf({kind, cell, after}: Mark): string {
		if (kind === 'landing') return `Its jumps land ${wayTo(cell)}.`;
		const plan = kind === 'rest' ? 'will rest' : `will be ${wayTo(cell)}`;
		return after ? `If you go ${after.join(' or ')}, it ${plan}.` : `It ${plan}.`;
	}

	const aboutGhost = ({name, mood, cell}: GhostPiece, index: number) =>
		[
			`${name}${mood === 'hunting' ? '' : `, ${mood},`} is ${wayTo(cell)}.`,
			...marks.filter(({ghost}) => ghost === index).map(planOf),
		].join(' ');

	const cookie = nearestMember(view.cookies, board, player.cell);
	return [
		`You are at column ${here.x + 1} of ${board.width}, row ${here.y + 1} of ${board.height}, facing ${player.facing}.`,
		`Next to you: ${directions.map(way => `${way} ${contents(adjacent(board, player.cell, way))}`).join('; ')}.`,
		...ghosts.map(aboutGhost),
		...(view.fruit ? [`${view.fruit.name} is ${wayTo(view.fruit.cell)}.`] : []),
		cookie === undefined ? 'No cookie is left.' : `The nearest cookie is ${wayTo(cookie)}.`,
		...(view.exit === undefined ? [] : [`The exit is ${wayTo(view.exit)}.`]),
	].join('\n');
}
