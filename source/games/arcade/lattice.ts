import type {Size} from '../../engine/geometry.js';
import type {Random} from '../../engine/random.js';

/**
 * Where the corridors of a maze's left half run, before any is walled up. Between them stand
 * rectangular blocks. The last column of blocks straddles the middle, and is its own mirror image.
 */
export type Lattice = {
	/** The x of each upright corridor, and then of the last one's mirror image. */
	readonly xs: readonly number[];
	/** The y of each level corridor. */
	readonly ys: readonly number[];
	/** The index in `ys` of the corridor that leads from the tunnel to the side of the house. */
	readonly middle: number;
};

/** The house and its ring, with one block beside, above and below them. */
export const smallestMaze: Size = {width: 15, height: 11};

/** Lines from `first` to `last` inclusive, at least 2 and at most `widest` apart. */
function spread(first: number, last: number, widest: number, random: Random): number[] {
	const lines = [first];
	for (let line = first; line < last;) {
		const next = line + 2 + random(widest - 1);
		if (next > last || next === last - 1) continue;
		lines.push(next);
		line = next;
	}

	return lines;
}

export function drawLattice({width, height}: Size, random: Random): Lattice {
	// The middle blocks are one cell wide, or two if the width is even.
	const innermost = Math.floor((width - 3) / 2);
	const tunnel = Math.floor((height - 1) / 2);
	const above = spread(1, tunnel - 2, 3, random);
	return {
		xs: [...spread(1, innermost - 3, 4, random), innermost, width - 1 - innermost],
		ys: [...above, tunnel, ...spread(tunnel + 2, height - 2, 3, random)],
		middle: above.length,
	};
}
