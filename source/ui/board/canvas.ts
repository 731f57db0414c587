import type {ChalkInstance} from 'chalk';

type Dab = {readonly character: string; readonly style?: ChalkInstance};

/** In order of the quarters that they fill, counted as bits: left to right, and then downwards. */
export const quadrants = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** One board cell's worth of characters to draw on. */
export class Canvas {
	/** Where a lone letter goes. An even size has no middle, so it is the upper left of that. */
	readonly middle: {readonly x: number; readonly y: number};
	readonly #rows: Dab[][];

	constructor(readonly scale: number) {
		this.middle = {x: scale - 1, y: Math.floor((scale - 1) / 2)};
		this.#rows = Array.from({length: scale}, () =>
			Array.from({length: scale * 2}, () => ({character: ' '})),
		);
	}

	/** Writes from a position relative to the middle. What falls outside is lost. */
	write(text: string, style?: ChalkInstance, right = 0, down = 0): this {
		const row = this.#rows[this.middle.y + down] ?? [];
		for (const [index, character] of text.split('').entries()) {
			const x = this.middle.x + right + index;
			if (row[x]) row[x] = {character, style};
		}

		return this;
	}

	fill(character: string, style: ChalkInstance): this {
		for (const row of this.#rows) row.fill({character, style});
		return this;
	}

	/** Draws a shape in quarter blocks. Its coordinates run from -1 to 1, rightwards and downwards. */
	shape(covers: (x: number, y: number) => boolean, style: ChalkInstance): this {
		const bit = (x: number, y: number) =>
			Number(covers((x + 0.5) / this.scale / 2 - 1, (y + 0.5) / this.scale - 1));
		const pair = (x: number, y: number) => bit(x * 2, y) + 2 * bit(x * 2 + 1, y);
		for (const [y, row] of this.#rows.entries()) {
			for (let x = 0; x < row.length; x++) {
				const bits = pair(x, y * 2) + 4 * pair(x, y * 2 + 1);
				if (bits > 0) row[x] = {character: quadrants[bits]!, style};
			}
		}

		return this;
	}

	lines(): string[] {
		return this.#rows.map(row => {
			let line = '';
			let run = '';
			for (const [x, {character, style}] of row.entries()) {
				run += character;
				if (x + 1 < row.length && row[x + 1]!.style === style) continue;
				line += style ? style(run) : run;
				run = '';
			}

			return line;
		});
	}
}
