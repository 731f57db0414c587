import {starsText} from '../../results/par.js';
import {plural} from '../../engine/text.js';
import {hasFullFont} from '../colours.js';

export const drawStars = (count: number): string =>
	hasFullFont ? starsText(count) : starsText(count).replaceAll('★', '*').replaceAll('☆', '-');

/** A screen reader would name each star, the empty ones too. */
export const speakStars = (text: string): string =>
	text.replace(/[★☆]{3}/, stars => plural(stars.replaceAll('☆', '').length, 'star'));
