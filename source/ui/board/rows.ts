import {type Cell, cellAt} from '../../engine/geometry.js';
import type {Theme} from '../../engine/rules.js';
import type {Ground, Mark, View} from '../../engine/view.js';
import {groundSubject, pieceSubject} from './subject.js';
import {drawSprite, type Sprite} from './sprites.js';
import type {Viewport} from './viewport.js';

/**
 * Gives a function that draws one screen row of the board. It looks only at cells in view, so a
 * frame costs what the window holds. Of two marks on a cell, the later shows.
 */
export function boardRows(view: View, marks: readonly Mark[], theme: Theme, viewport: Viewport) {
	const {scale, left, top, width} = viewport;
	const grounds: Partial<Record<Ground, Sprite>> = {};
	for (const ground of Object.keys(view.letters) as Ground[]) {
		grounds[ground] = drawSprite(theme, scale, groundSubject(view, ground));
	}

	const pieces = new Map([view.player, ...view.ghosts].map(piece => [piece.cell, piece]));
	const kinds = new Map(marks.map(({cell, kind}) => [cell, kind]));
	const special = new Map<Cell, Sprite>();
	for (const cell of [...pieces.keys(), ...kinds.keys()]) {
		const piece = pieces.get(cell);
		const subject = piece ? pieceSubject(piece) : groundSubject(view, view.groundAt(cell));
		special.set(cell, drawSprite(theme, scale, subject, kinds.get(cell)));
	}

	return (row: number): string => {
		const first = cellAt(view.board, left, top + Math.floor(row / scale));
		let line = '';
		for (let cell = first; cell < first + width; cell++) {
			line += (special.get(cell) ?? grounds[view.groundAt(cell)]!)[row % scale];
		}

		return line;
	};
}
