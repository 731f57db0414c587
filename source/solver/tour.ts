import type {Distance, Stop} from './stops.js';

/**
 * An order of stops that is changed in place. Stop 0 stays first, and any stop may be last.
 * Changes are named by gaps: gap `n` lies just before place `n`, so they run from 1 to `size`.
 */
export class Tour {
	readonly order: Int32Array;
	readonly places: Int32Array;
	/** Stops that have a new stop beside them, which is where to look for the next saving. */
	readonly unsettled = new Set<Stop>();
	/** Steps saved since the tour was made. */
	saved = 0;

	constructor(
		readonly size: number,
		private readonly distance: Distance,
	) {
		this.order = Int32Array.from({length: size}, (_, stop) => stop);
		this.places = this.order.slice();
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
		this.unsettled
			.add(order[from - 1]!)
			.add(order[from]!)
			.add(order[to - 1]!);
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
