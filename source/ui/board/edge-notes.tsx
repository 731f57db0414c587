import {nearestMember} from '../../engine/cell-set.js';
import {type Cell, clamp, pointOf} from '../../engine/geometry.js';
import type {View} from '../../engine/view.js';
import type {WindowSize} from '../../terminal/window-size.js';
import {Overlay} from '../components/overlay.js';
import {Rows} from '../components/rows.js';
import {ghostColours, type Hue, palette} from '../colours.js';
import type {Viewport} from './viewport.js';

/** Text to draw over the frame, placed from the frame's top left corner. */
type EdgeNote = {readonly x: number; readonly y: number; readonly lines: string[]};

type Target = {readonly cell: Cell; readonly letter: string; readonly hue: Hue};

/** Where a scroll bar's thumb starts and how long it is, on a track between two corners. */
function thumb(first: number, shown: number, total: number, track: number) {
	const length = shown < total ? Math.max(1, Math.round((track * shown) / total)) : 0;
	return {start: 1 + Math.round(((track - length) * first) / (total - shown || 1)), length};
}

function scrollBars({board}: View, viewport: Viewport, frame: WindowSize): EdgeNote[] {
	const {text} = palette.sky;
	const across = thumb(viewport.left, viewport.width, board.width, frame.columns - 2);
	const down = thumb(viewport.top, viewport.height, board.height, frame.rows - 2);
	return [
		{x: across.start, y: frame.rows - 1, lines: [text('■'.repeat(across.length))]},
		{
			x: frame.columns - 1,
			y: down.start,
			lines: Array.from({length: down.length}, () => text('█')),
		},
	];
}

/** Markers on the frame that point to each ghost out of view, and to the nearest cookie. */
function pointers(view: View, viewport: Viewport, frame: WindowSize): EdgeNote[] {
	const targets = view.ghosts.map(({cell, letter, tint, mood}): Target => ({
		cell,
		letter,
		hue: mood === 'hunting' ? palette[ghostColours[tint][0]] : palette.sky,
	}));
	const cookie = nearestMember(view.cookies, view.board, view.player.cell);
	if (cookie !== undefined)
		targets.push({cell: cookie, letter: view.letters.cookie!, hue: palette.brown});

	// In columns and rows.
	const pitch = {x: viewport.pitch.x / viewport.scale, y: viewport.pitch.y / viewport.scale / 2};
	const margin = {
		x: (frame.columns - viewport.width * pitch.x) / 2,
		y: (frame.rows - viewport.height * pitch.y) / 2,
	};
	const taken = new Set<string>();
	return targets.flatMap(({cell, letter, hue}) => {
		const point = pointOf(view.board, cell);
		const [x, y] = [point.x - viewport.left, point.y - viewport.top];
		const beyondX = x - clamp(x, 0, viewport.width - 1);
		const beyondY = y - clamp(y, 0, viewport.height - 1);
		if (beyondX === 0 && beyondY === 0) return [];

		const isSide = Math.abs(beyondX) > Math.abs(beyondY);
		const arrow = isSide ? (beyondX < 0 ? '←' : '→') : beyondY < 0 ? '↑' : '↓';
		// A marker fills two places of its edge, and moves along if they are taken.
		const slots = Math.floor(((isSide ? frame.rows : frame.columns) - 2) / 2);
		const wanted = clamp(
			Math.floor(((isSide ? margin.y + y * pitch.y : margin.x + x * pitch.x) - 1) / 2),
			0,
			slots - 1,
		);
		const slot =
			[0, 1, -1, 2, -2, 3, -3, 4, -4]
				.map(shift => wanted + shift)
				.find(each => each >= 0 && each < slots && !taken.has(arrow + each)) ?? wanted;
		taken.add(arrow + slot);

		const {text, tile} = hue;
		const along = 1 + slot * 2;
		return isSide
			? {x: beyondX < 0 ? 0 : frame.columns - 1, y: along, lines: [tile(letter), text(arrow)]}
			: {x: along, y: beyondY < 0 ? 0 : frame.rows - 1, lines: [tile(letter) + text(arrow)]};
	});
}

/** What the frame shows of a board that scrolls. */
export const edgeNotesOf = (view: View, viewport: Viewport, frame: WindowSize): EdgeNote[] => [
	...scrollBars(view, viewport, frame),
	...pointers(view, viewport, frame),
];

export function EdgeNotes({notes}: {readonly notes: readonly EdgeNote[]}) {
	return notes.map(({x, y, lines}, index) => (
		<Overlay key={index} x={x} y={y}>
			<Rows width={1} lines={lines} />
		</Overlay>
	));
}
