import {type CellSet, has, remove} from '../engine/cell-set.js';
import type {Flood} from '../engine/distances.js';
import type {Cell} from '../engine/geometry.js';

/** Visits every goal within reach, always going on to the nearest. */
export function* nearestFirst(flood: Flood, from: Cell, goals: CellSet): Generator<Cell> {
	let left = goals;
	let here: Cell | undefined = from;
	while (left.count > 0) {
		here = flood.find(here, cell => has(left, cell));
		if (here === undefined) return;
		yield here;
		left = remove(left, here);
	}
}
