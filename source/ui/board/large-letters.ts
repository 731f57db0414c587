import type {Art} from './canvas.js';

/** Turns half blocks into pixels, each `scale` across, which a canvas shows with no seams. */
export function artOfBlocks(rows: readonly string[], scale = 1): Art {
	return rows
		.flatMap(row =>
			['▀', '▄'].map(half =>
				row.replaceAll(/./g, block => (block === half || block === '█' ? '#' : '.').repeat(scale)),
			),
		)
		.flatMap(row => Array.from({length: scale}, () => row));
}
