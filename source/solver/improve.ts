import {neighbourCount, type Stop} from './stops.js';
import type {Tour} from './tour.js';

/**
 * Makes the first change that saves steps by linking a stop to a neighbour. Each new link breaks
 * an old one, which calls for another new link. That goes on only while the changes so far save
 * steps. `first`, `second` and `third` are the gaps whose links are broken.
 */
export function improveAt(tour: Tour, stop: Stop, neighbours: Int32Array): void {
	const {order, places, size} = tour;
	const place = places[stop]!;
	const placeOfNeighbour = (of: Stop, rank: number) =>
		places[neighbours[of * neighbourCount + rank]!]!;

	for (let first = Math.max(1, place); first <= place + 1; first++) {
		for (let rank = 0; rank < neighbourCount; rank++) {
			const linked = placeOfNeighbour(stop, rank);
			const lead = tour.across(first) - tour.between(place, linked);
			if (lead <= 0) break;

			for (let second = Math.max(1, linked); second <= linked + 1; second++) {
				if (tryReversal(tour, first, second)) return;
				const loose = second === linked ? linked - 1 : linked + 1;
				if (loose === size) continue;
				for (let nextRank = 0; nextRank < neighbourCount; nextRank++) {
					const third = placeOfNeighbour(order[loose]!, nextRank);
					if (tour.between(loose, third) >= lead + tour.across(second)) break;
					if (tryExchange(tour, first, second, third)) return;
					if (tryExchange(tour, first, second, third + 1)) return;
				}
			}
		}
	}
}

/** The 2-opt move: walk the stretch between two gaps backwards. */
function tryReversal(tour: Tour, gap: number, otherGap: number): boolean {
	const from = Math.min(gap, otherGap);
	const to = Math.max(gap, otherGap);
	if (from === to || tour.savingOfReversal(from, to) <= 0) return false;
	tour.reverse(from, to);
	return true;
}

/** The 3-opt move: swap the two stretches between three gaps, and perhaps reverse one. */
function tryExchange(tour: Tour, a: number, b: number, c: number): boolean {
	const from = Math.min(a, b, c);
	const to = Math.max(a, b, c);
	const middle = a + b + c - from - to;
	if (from < 1 || from === middle || middle === to) return false;

	const old = tour.across(from) + tour.across(middle) + tour.across(to);
	/** Whether it is shorter to walk from `p` to `q` and then from `r` to `s`. */
	const saves = (p: number, q: number, r: number, s: number) =>
		tour.between(from - 1, p) + tour.between(q, r) + tour.between(s, to) < old;

	if (saves(middle, to - 1, middle - 1, from)) tour.reverse(from, middle);
	else if (saves(to - 1, middle, from, middle - 1)) tour.reverse(middle, to);
	else if (!saves(middle, to - 1, from, middle - 1)) return false;
	tour.swap(from, middle, to);
	return true;
}
