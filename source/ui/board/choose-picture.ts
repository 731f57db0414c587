import type {Theme} from '../../engine/rules.js';
import type {View} from '../../engine/view.js';
import {canDrawPixels} from '../palette.js';
import type {Window} from '../window.js';
import {gridPicture} from './grid-picture.js';
import {lettersPicture} from './letters-picture.js';
import {mazePicture} from './maze-picture.js';
import type {Picture} from './picture.js';
import {pitchFor} from './viewport.js';

/** Letters stand in for pixels where those can't be drawn, or a small window would show too few. */
export function choosePicture(theme: Theme, view: View, {pane, isCompact}: Window): Picture {
	const pixels = view.tick === undefined ? gridPicture : mazePicture;
	const hasRoom = !isCompact || pitchFor(view.board, pane, pixels) !== undefined;
	return theme === 'blocks' && canDrawPixels && hasRoom ? pixels : lettersPicture;
}
