import type {Distance, Stop} from './stops.js';

/** Time and memory double with each further goal. */
export const mostExactGoals = 16;

const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

/** The best order in which to visit stops 1 to `goals` from stop 0, by the Held-Karp method. */
export function shortestOrder(goals: number, distance: Distance): Stop[] {
	const stops = goals + 1;
	// A set of goals is a number in which bit 0 stands for stop 1.
	const everyGoal = 2 ** goals - 1;
	/** For each set of goals and each stop, the fewest steps that visit them all from there. */
	const costs = new Int32Array((everyGoal + 1) * stops);
	const firstGoals = new Uint8Array(costs.length);

	for (let set = 1; set <= everyGoal; set++) {
		for (let from = 0; from < stops; from++) {
			if (((set << 1) >> from) & 1) continue;
			let least = Infinity;
			for (let untried = set; untried !== 0; untried &= untried - 1) {
				const bit = lowestBit(untried);
				const cost = distance(from, bit + 1) + costs[(set ^ (1 << bit)) * stops + bit + 1]!;
				if (cost >= least) continue;
				least = cost;
				firstGoals[set * stops + from] = bit + 1;
			}

			costs[set * stops + from] = least;
		}
	}

	const order = [0];
	for (let set = everyGoal; set !== 0; set ^= 1 << (order.at(-1)! - 1)) {
		order.push(firstGoals[set * stops + order.at(-1)!]!);
	}

	return order;
}
