import {Box, useIsScreenReaderEnabled} from 'ink';
import type {Theme} from '../engine/rules.js';
import type {Mark, View} from '../engine/view.js';
import {type Hue, palette} from './palette.js';
import {Overlay} from './components/overlay.js';
import {Frame} from './components/panel.js';
import {Rows} from './components/rows.js';
import {useWindow} from './window.js';
import {edgeNotes} from './board/edge-notes.js';
import {boardRows} from './board/rows.js';
import {describe} from './board/sentences.js';
import {fitsIn, viewportOf} from './board/viewport.js';

type Props = {
	readonly title: string;
	readonly view: View;
	readonly marks: readonly Mark[];
	readonly theme: Theme;
	readonly width: number;
	readonly height: number;
	readonly isFocused: boolean;
	/** The frame's colour, when it has something to say. */
	readonly hue?: Hue;
};

export function BoardPane({view, marks, theme, ...frame}: Props) {
	const {isCompact} = useWindow();
	if (useIsScreenReaderEnabled())
		return <Box aria-label={`${frame.title}\n${describe(view, marks)}`} />;

	const pane = {columns: frame.width, rows: frame.height};
	const inner = {columns: pane.columns - 2, rows: pane.rows - 2};
	// A small window does without the frame, unless there are markers to carry.
	const isFramed = !isCompact || !fitsIn(view.board, pane);
	const room = isFramed ? inner : pane;
	const viewport = viewportOf(view.board, view.player.cell, room);
	const [columns, rows] = [viewport.width * viewport.scale * 2, viewport.height * viewport.scale];
	const drawRow = boardRows(view, marks, theme, viewport);

	// With no walls, a cleared edge of the board would look like no edge at all.
	const isOpen = view.letters.wall === undefined;
	const hasSides = isOpen && room.columns - columns >= 3;
	const hasEnds = isOpen && room.rows - rows >= 2;
	const board = (
		<Box width={room.columns} height={room.rows} justifyContent="center" alignItems="center">
			<Box
				borderStyle="single"
				borderColor={palette.blue.name}
				borderLeft={hasSides}
				borderRight={hasSides}
				borderTop={hasEnds}
				borderBottom={hasEnds}
				paddingLeft={hasSides && viewport.scale === 1 ? 1 : 0}
			>
				{/* A row is one string: a `<Text>` for each cell would be ten times slower. */}
				<Rows width={columns} count={rows} draw={drawRow} />
			</Box>
		</Box>
	);
	if (!isFramed) return board;

	const notes = fitsIn(view.board, room) ? [] : edgeNotes(view, theme, viewport, pane);
	return (
		<Box>
			<Frame {...frame}>{board}</Frame>
			{notes.map(({x, y, lines}, index) => (
				<Overlay key={index} x={x} y={y}>
					<Rows count={lines.length} draw={row => lines[row]!} />
				</Overlay>
			))}
		</Box>
	);
}
