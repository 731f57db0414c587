import {mostStars} from '../../engine/par.js';
import {plural} from '../../engine/text.js';
import {hasFullFont} from '../palette.js';

const [star, noStar] = hasFullFont ? ['★', '☆'] : ['*', '-'];

export const drawStars = (count: number): string => star.repeat(count).padEnd(mostStars, noStar);

/** A screen reader would name each star, the empty ones too. */
export const speakStars = (text: string): string =>
	text.replace(/[★☆]{3}/, stars => plural(stars.replaceAll(noStar, '').length, 'star'));
