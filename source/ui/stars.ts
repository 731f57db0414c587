import {starsText} from '../results/par.js';
import {hasFullFont} from './colours.js';

export const drawStars = (count: number): string =>
	hasFullFont ? starsText(count) : starsText(count).replaceAll('★', '*').replaceAll('☆', '-');
