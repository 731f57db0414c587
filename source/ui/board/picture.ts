import type {Mark, Route, View} from '../../engine/view.js';
import type {Canvas} from './canvas.js';
import type {TickProgress} from './motion.js';
import type {Sizes, Viewport} from './viewport.js';

/** All that is drawn of one frame. */
export type Subject = {
	readonly view: View;
	/** The most pressing last. */
	readonly marks: readonly Mark[];
	readonly routes?: readonly Route[];
	/** How far the pieces have come in their steps. With none, every piece has arrived. */
	readonly progress?: TickProgress;
};

/** A way to draw a board. */
export type Picture = Sizes & {
	readonly kind: 'letters' | 'grid' | 'maze';
	draw(subject: Subject, viewport: Viewport): Canvas;
};
