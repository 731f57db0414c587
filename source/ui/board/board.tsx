import type {Mark, Route, View} from '../../engine/view.js';
import {Rows} from '../components/rows.js';
import {captionOf, writeCaption} from './caption.js';
import type {Picture} from './picture.js';
import {type Motion, useTickProgress} from './use-moment.js';
import type {Viewport} from './viewport.js';

export type BoardProps = {
	readonly view: View;
	readonly marks: readonly Mark[];
	readonly routes?: readonly Route[];
	readonly motion?: Motion;
	/** A word to show beside the player, such as READY! */
	readonly label?: string;
};

type Props = BoardProps & {readonly picture: Picture; readonly viewport: Viewport};

/** The cells in view. Between the ticks of a real-time game, this alone renders again. */
export function Board(props: Props) {
	const {view, marks, motion, label, picture, viewport} = props;
	const progress = useTickProgress(view, viewport.pitch, picture.isAnimated ? motion : undefined);
	const canvas = picture.draw({view, marks, progress}, viewport);
	const caption = captionOf(view, label, progress);
	if (caption) writeCaption(canvas, caption, props);
	return <Rows width={viewport.columns} lines={canvas.lines()} />;
}
