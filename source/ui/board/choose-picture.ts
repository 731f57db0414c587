import type {Theme} from '../../engine/rules.js';
import type {View} from '../../engine/view.js';
import {hasColour, hasFullFont} from '../colours.js';
import type {Window} from '../window.js';
import {gridPicture} from './grid-picture.js';
import {lettersPicture} from './letters-picture.js';
import {mazePicture} from './maze-picture.js';
import type {Picture} from './picture.js';
import {spacingFor} from './viewport.js';

export const scaleOf = ({hasOctants}: Window) => (hasOctants ? 2 : 1);

const pixelPicture = (view: View, window: Window) =>
	view.tick === undefined ? gridPicture(view, scaleOf(window)) : mazePicture(scaleOf(window));

/** Letters stand in for pixels where those can't be drawn, or a small window would show too few. */
export function whyNoPixels(view: View, window: Window): string | undefined {
	if (!hasColour) return 'Blocks need colour.';
	if (!hasFullFont) return "This console's font has no blocks.";
	const hasRoom =
		!window.isCompact || spacingFor(view.board, window.pane, pixelPicture(view, window));
	return hasRoom ? undefined : 'Blocks need a larger window.';
}

export const choosePicture = (theme: Theme, view: View, window: Window): Picture =>
	theme === 'blocks' && !whyNoPixels(view, window)
		? pixelPicture(view, window)
		: lettersPicture(view);
