import {type FruitName, fruitNames} from '../../engine/view.js';

/** About ten seconds on the first level. */
export const fruitTicks = 70;

const points = [100, 300, 500, 700, 1000, 2000, 3000, 5000];

/** Each level has its own, and the last goes on, worth a thousand more each time. */
export function fruitOf(level: number): {name: FruitName; points: number} {
	const index = Math.min(level, fruitNames.length) - 1;
	return {name: fruitNames[index]!, points: points[index]! + (level - 1 - index) * 1000};
}
