import {type Random, seededRandom} from '../engine/random.js';
import type {Distance, Stop} from './stops.js';
import {Tour} from './tour.js';

const longestShift = 3;
const longestKick = 30;

/** For each stop, the few that are nearest to it, in order. Only they are tried beside it. */
export type Neighbours = ReadonlyArray<readonly Stop[]>;

/**
 * Improves on visiting the stops in their own order, by iterated local search: make every small
 * change that saves steps, then kick the tour out of that rut and try again.
 */
export function shortOrder(
	neighbours: Neighbours,
	distance: Distance,
	kicks: number,
	onProgress?: (progress: number) => void,
): Stop[] {
	const tour = new Tour(neighbours.length, distance);
	const best = new Tour(neighbours.length, distance);
	const random = seededRandom(0);
	for (let round = 0; round <= kicks; round++) {
		if (round > 0) kick(tour, random);
		while (tour.unsettled.length > 0) improveAt(tour, tour.unsettled.pop()!, neighbours);
		// Ties are kept: a grid has many, and drifting among them finds new savings.
		if (tour.saved >= best.saved) best.copy(tour);
		else tour.copy(best);
		if (round % 100 === 0) onProgress?.(round / (kicks + 1));
	}

	return [...best.order];
}

/** Swaps two stretches at random, which no single small change can take back. */
function kick(tour: Tour, random: Random): void {
	const from = 1 + random(tour.size - 2);
	const middle = from + 1 + random(Math.min(longestKick, tour.size - from - 1));
	tour.swap(from, middle, middle + 1 + random(Math.min(longestKick, tour.size - middle)));
}

/** Makes the first change that saves steps by putting a stop beside one of its neighbours. */
function improveAt(tour: Tour, stop: Stop, neighbours: Neighbours): void {
	const place = tour.places[stop]!;
	// Side 0 gives up the link to the stop before, and side 1 the link to the stop after.
	for (let side = place === 0 ? 1 : 0; side <= 1; side++) {
		const link = tour.across(place + side);
		for (const neighbour of neighbours[stop]!) {
			const other = tour.places[neighbour]!;
			if (tour.between(place, other) >= link) break;
			if (tryReversal(tour, place + side, other + side)) return;
			for (let length = 1; length <= longestShift; length++) {
				const from = side === 0 ? place : place + 1 - length;
				if (tryShift(tour, from, from + length, other)) return;
				if (tryShift(tour, from, from + length, other + 1)) return;
			}
		}
	}
}

/** The 2-opt move: walk the stretch between two gaps backwards. */
function tryReversal(tour: Tour, gap: number, otherGap: number): boolean {
	const from = Math.min(gap, otherGap);
	const to = Math.max(gap, otherGap);
	if (from < 1 || tour.savingOfReversal(from, to) <= 0) return false;
	tour.reverse(from, to);
	return true;
}

/** The Or-opt move: lift out a short stretch and put it into another gap, either way round. */
function tryShift(tour: Tour, from: number, to: number, gap: number): boolean {
	if (from < 1 || to > tour.size || gap < 1 || (gap >= from && gap <= to)) return false;
	const freed = tour.across(from) + tour.across(to) + tour.across(gap) - tour.between(from - 1, to);
	const forwards = tour.between(gap - 1, from) + tour.between(to - 1, gap);
	const backwards = tour.between(gap - 1, to - 1) + tour.between(from, gap);
	if (Math.min(forwards, backwards) >= freed) return false;

	if (backwards < forwards) tour.reverse(from, to);
	if (gap < from) tour.swap(gap, from, to);
	else tour.swap(from, to, gap);
	return true;
}
