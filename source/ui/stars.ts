import {starsText} from '../results/par.js';
import {hasFullFont, type Hue, palette} from './colours.js';

/** A text with stars, as this terminal's font can show it. */
export const inThisFont = (text: string): string =>
	hasFullFont ? text : text.replaceAll('★', '*').replaceAll('☆', '-');

export const drawStars = (count: number): string => inThisFont(starsText(count));

/** The colour of a result with one, two or three stars. */
export const hueOfStars = (count: number): Hue =>
	[palette.orange, palette.yellow, palette.green][count - 1]!;
