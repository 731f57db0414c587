import {adjacent} from '../../engine/board.js';
import {nearestMember} from '../../engine/cell-set.js';
import {type Cell, directions, pointOf} from '../../engine/geometry.js';
import type {Mark, View} from '../../engine/view.js';
import {markLooks} from './marks.js';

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
		const notes = marks.filter(mark => mark.cell === cell).map(({kind}) => markLooks[kind].spoken);
		return [...new Set([thing, ...notes])].join(', ');
	}

	const cookie = nearestMember(view.cookies, board, player.cell);
	const next = marks.find(({kind}) => kind === 'next');
	return [
		`You are at column ${here.x + 1} of ${board.width}, row ${here.y + 1} of ${board.height}, facing ${player.facing}.`,
		`Next to you: ${directions.map(way => `${way} ${contents(adjacent(board, player.cell, way))}`).join('; ')}.`,
		...ghosts.map(
			({name, mood, cell}) => `${name}${mood === 'hunting' ? '' : `, ${mood},`} is ${wayTo(cell)}.`,
		),
		...(view.fruit ? [`${view.fruit.name} is ${wayTo(view.fruit.cell)}.`] : []),
		...(next ? [`The Ghost will be ${wayTo(next.cell)}.`] : []),
		cookie === undefined ? 'No cookie is left.' : `The nearest cookie is ${wayTo(cookie)}.`,
		...(view.exit === undefined ? [] : [`The exit is ${wayTo(view.exit)}.`]),
	].join('\n');
}
