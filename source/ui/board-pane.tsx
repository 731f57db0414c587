import {Box, useIsScreenReaderEnabled} from 'ink';
import {useState} from 'react';
import stringWidth from 'string-width';
import type {Theme} from '../engine/rules.js';
import type {WindowSize} from '../terminal/window-size.js';
import {choosePicture} from './board/choose-picture.js';
import {Drawing, type DrawingProps} from './board/drawing.js';
import {EdgeNotes, edgeNotesOf} from './board/edge-notes.js';
import {describe} from './board/sentences.js';
import {type Spacing, spacingFor, viewportOf} from './board/viewport.js';
import {Frame} from './components/panel.js';
import {type Hue, palette} from './colours.js';
import {useWindow} from './window.js';

type Props = DrawingProps & {
	readonly title: string;
	readonly theme: Theme;
	readonly isFocused: boolean;
	/** The frame's colour, when it has something to say. */
	readonly hue?: Hue;
};

const areaOf = (spacing?: Spacing) => (spacing ? spacing.pitch.x * spacing.pitch.y : 0);

/** The board, as large as it fits. One that doesn't fit scrolls, with notes on its frame. */
export function BoardPane({title, theme, isFocused, hue, ...board}: Props) {
	const window = useWindow();
	const {pane, isCompact} = window;
	const {view} = board;
	const picture = choosePicture(theme, view, window);

	// The frame gives way where it would cost the board a third of its area, and where nothing else has one.
	const inFrame = {columns: pane.columns - 2, rows: pane.rows - 2};
	const spacing = spacingFor(view.board, pane, picture);
	const isFramed =
		spacing === undefined ||
		(!isCompact && areaOf(spacingFor(view.board, inFrame, picture)) * 1.5 > areaOf(spacing));
	const room = isFramed ? inFrame : pane;

	const [corner, setCorner] = useState<{left: number; top: number}>();
	const viewport = viewportOf(view.board, view.player.cell, room, picture, corner);
	const {left, top} = viewport;
	if (left !== corner?.left || top !== corner.top) setCorner({left, top});

	if (useIsScreenReaderEnabled())
		return <Box aria-label={`${title}\n${describe(view, board.marks)}`} />;

	// A board with no walls gets a border of its own, unless it is so near the frame that this serves.
	const isOpen = view.letters.wall === undefined;
	const hasBorder =
		isOpen && room.columns - viewport.columns >= 2 && room.rows - viewport.rows >= 2;
	const content = (
		<Box width={room.columns} height={room.rows} justifyContent="center" alignItems="center">
			<Box borderStyle={hasBorder ? 'round' : undefined} borderColor={palette.blue.name}>
				<Drawing {...board} picture={picture} viewport={viewport} />
			</Box>
		</Box>
	);
	if (!isFramed) return content;

	const notes = spacing === undefined ? edgeNotesOf(view, viewport, pane) : [];
	const isTitleCovered = notes.some(({x, y}) => y === 0 && x < stringWidth(title) + 4);
	return (
		<Box>
			<Frame
				title={isTitleCovered ? '' : title}
				width={pane.columns}
				height={pane.rows}
				isFocused={isFocused}
				hue={hue ?? (isOpen && !hasBorder ? palette.blue : undefined)}
			>
				{content}
			</Frame>
			<EdgeNotes notes={notes} />
		</Box>
	);
}

type ThumbnailProps = Pick<Props, 'view' | 'marks' | 'routes' | 'theme'> & WindowSize;

/** A still picture of a board, with no frame. Of one too large, it shows the part round the player. */
export function Thumbnail({view, marks, routes, theme, ...room}: ThumbnailProps) {
	const picture = choosePicture(theme, view, {...useWindow(), pane: room, isCompact: true});
	const viewport = viewportOf(view.board, view.player.cell, room, picture);
	return (
		<Box
			width={room.columns}
			height={room.rows}
			flexShrink={0}
			justifyContent="center"
			alignItems="center"
			aria-hidden
		>
			<Drawing view={view} marks={marks} routes={routes} picture={picture} viewport={viewport} />
		</Box>
	);
}
