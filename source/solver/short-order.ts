import {type Random, seededRandom} from '../engine/random.js';
import {improveAt} from './improve.js';
import {type Distance, neighbourCount, type Stop} from './stops.js';
import {Tour} from './tour.js';

const longestKick = 300;

/**
 * Improves on visiting the stops in their own order, by iterated local search: make every small
 * change that saves steps, then kick the tour out of that rut and try again.
 */
export function shortOrder(
	neighbours: Int32Array,
	distance: Distance,
	kicks: number,
	onProgress?: (progress: number) => void,
): Stop[] {
	const tour = new Tour(neighbours.length / neighbourCount, distance);
	const best = new Tour(tour.size, distance);
	const random = seededRandom(0);
	for (const stop of tour.order) tour.unsettled.add(stop);

	for (let round = 0; round <= kicks; round++) {
		if (round > 0) kick(tour, random);
		for (const stop of tour.unsettled.drain()) improveAt(tour, stop, neighbours);

		// Ties are kept: a grid has many, and drifting among them finds new savings.
		if (tour.saved >= best.saved) best.copy(tour);
		else tour.copy(best);
		if (round % 100 === 0) onProgress?.(round / (kicks + 1));
	}

	return [...best.order];
}

/** Swaps two stretches at random. They may be long, so that the tour can end somewhere new. */
function kick(tour: Tour, random: Random): void {
	const from = 1 + random(tour.size - 2);
	const middle = from + 1 + random(Math.min(longestKick, tour.size - from - 1));
	tour.swap(from, middle, middle + 1 + random(Math.min(longestKick, tour.size - middle)));
}
