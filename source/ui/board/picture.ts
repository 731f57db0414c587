import type {Mark, View} from '../../engine/view.js';
import type {Canvas} from './canvas.js';
import type {TickProgress} from './motion.js';
import type {Spacing, Viewport} from './viewport.js';

/** All that is drawn of one frame. */
export type Subject = {
	readonly view: View;
	/** Of two marks on a cell, the later shows. */
	readonly marks: readonly Mark[];
	/** How far a real-time game has come in its tick. With none, every piece has arrived. */
	readonly progress?: TickProgress;
};

/** A way to draw a board. */
export type Picture = Spacing & {
	/** Whether its pieces move between ticks. */
	readonly isAnimated?: boolean;
	draw(subject: Subject, viewport: Viewport): Canvas;
};
