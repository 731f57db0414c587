import {clamp} from '../../engine/geometry.js';
import type {View} from '../../engine/view.js';
import {Colour} from '../colours.js';
import {Rows} from '../components/rows.js';
import type {Canvas} from './canvas.js';
import type {Motion} from './motion.js';
import type {Picture, Subject} from './picture.js';
import {useTickProgress} from './use-tick-progress.js';
import {pixelOf, type Viewport} from './viewport.js';

export type DrawingProps = Omit<Subject, 'progress'> & {
	readonly motion?: Motion;
	/** A word to show on the board's edge, such as READY! */
	readonly label?: string;
};

type Props = DrawingProps & {readonly picture: Picture; readonly viewport: Viewport};

/** Writes on the top row of cells, which is mostly the outer wall, unless the player is near it. */
function writeLabel(canvas: Canvas, label: string, {board, player}: View, viewport: Viewport) {
	const {origin, pitch, height} = viewport;
	const isNearTop = pixelOf(board, viewport, player.cell).y - origin.y < pitch.y * 3;
	const [, row] = canvas.characterAt(0, origin.y + (isNearTop ? (height - 1) * pitch.y : 0));
	const text = ` ${label} `;
	canvas.write(text, (canvas.columns - text.length) >> 1, row, Colour.black, Colour.yellow);
}

/** Writes the points just won above the cell where that happened, or else below it. */
function writePrize(canvas: Canvas, {board, prize}: View, viewport: Viewport) {
	if (!prize) return;
	const text = String(prize.points);
	const {x, y} = pixelOf(board, viewport, prize.cell);
	const [column, above] = canvas.characterAt(x, y - viewport.pitch.y);
	const [, below] = canvas.characterAt(x, y + viewport.pitch.y + 1);
	const left = clamp(column - (text.length >> 1), 0, Math.max(0, canvas.columns - text.length));
	canvas.write(text, left, above >= 0 ? above : below, Colour.cyan, Colour.black);
}

function shownMotion({kind}: Picture, motion?: Motion): Motion | undefined {
	if (kind === 'maze') return motion;
	if (kind === 'letters' || !motion || motion.from.player.cell === motion.to.player.cell) return;
	// No tick follows a slide to draw its end, so it needs time for a last frame of its own.
	return {...motion, period: motion.moveTime * 2};
}

/** The cells in view. While the pieces move from cell to cell, this alone renders again. */
export function Drawing({view, marks, routes, motion, label, picture, viewport}: Props) {
	const progress = useTickProgress(view, viewport.pitch.x, shownMotion(picture, motion));
	const canvas = picture.draw({view, marks, routes, progress}, viewport);
	if (label) writeLabel(canvas, label, view, viewport);
	// Points show once the player is seen to win them.
	else writePrize(canvas, progress && progress.moved < 1 ? progress.from : view, viewport);
	return <Rows width={viewport.columns} lines={canvas.lines()} />;
}
