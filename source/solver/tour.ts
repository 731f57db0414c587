import type {Distance, Stop} from './stops.js';

/** A queue that holds each stop at most once. On the largest board a `Set` would take 8 MB more. */
class StopQueue {
	readonly #ring: Int32Array;
	readonly #isQueued: Uint8Array;
	#taken = 0;
	#added = 0;

	constructor(private readonly size: number) {
		this.#ring = new Int32Array(size);
		this.#isQueued = new Uint8Array(size);
	}

	add(stop: Stop): void {
		if (this.#isQueued[stop]) return;
		this.#isQueued[stop] = 1;
		this.#ring[this.#added++ % this.size] = stop;
	}

	/** Takes out each stop in turn, with those that are added meanwhile. */
	*drain(): Generator<Stop> {
		while (this.#taken < this.#added) {
			const stop = this.#ring[this.#taken++ % this.size]!;
			this.#isQueued[stop] = 0;
			yield stop;
		}
	}
}

/**
 * An order of stops that is changed in place. Stop 0 stays first, and any stop may be last.
 * Changes are named by gaps: gap `n` lies just before place `n`, so they run from 1 to `size`.
 */
export class Tour {
	readonly order: Int32Array;
	readonly places: Int32Array;
	/** Stops that have a new stop beside them, which is where to look for the next saving. */
	readonly unsettled: StopQueue;
	/** Steps saved since the tour was made. */
	saved = 0;

	constructor(
		readonly size: number,
		private readonly distance: Distance,
	) {
		this.order = Int32Array.from({length: size}, (_, stop) => stop);
		this.places = this.order.slice();
		this.unsettled = new StopQueue(size);
	}

	/** The steps between two places. Past the last stop there is nothing to walk to. */
	between(a: number, b: number): number {
		return a === this.size || b === this.size ? 0 : this.distance(this.order[a]!, this.order[b]!);
	}

	across(gap: number): number {
		return this.between(gap - 1, gap);
	}

	savingOfReversal(from: number, to: number): number {
		const added = this.between(from - 1, to - 1) + this.between(from, to);
		return this.across(from) + this.across(to) - added;
	}

	/** Reverses the stops between two gaps. */
	reverse(from: number, to: number): void {
		const {order, places} = this;
		this.saved += this.savingOfReversal(from, to);
		for (const place of [from - 1, from, to - 1]) this.unsettled.add(order[place]!);
		if (to < this.size) this.unsettled.add(order[to]!);

		order.subarray(from, to).reverse();
		for (let place = from; place < to; place++) places[order[place]!] = place;
	}

	/** Swaps the stops before the `middle` gap with those after it. */
	swap(from: number, middle: number, to: number): void {
		this.reverse(from, middle);
		this.reverse(middle, to);
		this.reverse(from, to);
	}

	copy(other: Tour): void {
		this.order.set(other.order);
		this.places.set(other.places);
		this.saved = other.saved;
	}
}
