import {type Cell, clamp, pointOf} from '../../engine/geometry.js';
import type {Mark, View} from '../../engine/view.js';
import {Rows} from '../components/rows.js';
import type {Canvas} from './canvas.js';
import {Colour} from './colours.js';
import type {Picture} from './picture.js';
import {type Motion, useMoment} from './use-moment.js';
import {pixelOf, type Viewport} from './viewport.js';

export type BoardProps = {
	readonly view: View;
	readonly marks: readonly Mark[];
	readonly motion?: Motion;
	/** A word to show beside the player, such as READY! */
	readonly label?: string;
};

type Props = BoardProps & {readonly picture: Picture; readonly viewport: Viewport};

/** Writes just above a cell, or else below it, clear of the sprite that is there. */
function writeBeside(
	canvas: Canvas,
	text: string,
	cell: Cell,
	colour: Colour,
	{view, viewport, picture}: Props,
) {
	const {x, y} = pixelOf(viewport, pointOf(view.board, cell));
	const {pitch} = viewport;
	const middle = x + (picture.ends(pitch).x >> 1);
	const [above, below] = [((y - pitch + 1) & ~1) - 2, (y + pitch + 1) & ~1];
	const left = clamp(middle - (text.length >> 1), 0, Math.max(0, canvas.columns - text.length));
	canvas.write(text, left, above >= 0 ? above : below, colour, Colour.black);
}

/** The cells in view. Between the ticks of a real-time game, this alone renders again. */
export function Board(props: Props) {
	const {view, marks, motion, label, picture, viewport} = props;
	const moment = useMoment(view, viewport.pitch, picture.isAnimated ? motion : undefined);
	const canvas = picture.draw({view, marks, moment}, viewport);

	// Points show once the player is seen to win them.
	const {prize} = moment && moment.moved < 1 ? moment.from : view;
	if (label) writeBeside(canvas, ` ${label} `, view.player.cell, Colour.yellow, props);
	else if (prize) writeBeside(canvas, String(prize.points), prize.cell, Colour.cyan, props);

	return <Rows width={viewport.columns} lines={canvas.lines()} />;
}
