import {hasColour, Colour, papers, switchInk} from '../colours.js';

/** Rows of letters, each of which stands for a colour. Any other letter is see-through. */
export type Art = readonly string[];
export type Sprite = {readonly art: Art; readonly colours: Partial<Record<string, Colour>>};

/** Most rows of a moving picture are the same from frame to frame, and so is their text. */
let last: {bytes: Buffer; lines: string[]} | undefined;

/**
 * A picture in pixels, each one column wide and half a row high, and so square. Text can be written
 * over it. Later drawing covers earlier, and what falls outside is lost.
 */
export class Canvas {
	/** For each row of text: its upper pixels, its lower pixels, and its characters if it has any. */
	readonly #cells: Uint16Array;

	constructor(
		readonly columns: number,
		readonly rows: number,
		background = Colour.none,
	) {
		this.#cells = new Uint16Array(columns * rows * 3);
		for (let row = 0; row < rows; row++)
			this.#cells.fill(background, row * columns * 3, (row * 3 + 2) * columns);
	}

	pixel(x: number, y: number, colour: Colour): void {
		const {columns} = this;
		if (x < 0 || x >= columns || y < 0 || y >= this.rows * 2 || !hasColour) return;
		const cells = this.#cells;
		const upper = (y >> 1) * columns * 3 + x;
		// Under a character the upper pixel is the background, and the lower one is the ink.
		if (cells[upper + columns * 2] !== 0) {
			cells[upper + columns * 2] = 0;
			cells[upper + columns] = cells[upper]!;
		}

		cells[upper + (y & 1) * columns] = colour;
	}

	fill(left: number, top: number, width: number, height: number, colour: Colour): void {
		for (let y = top; y < top + height; y++) {
			for (let x = left; x < left + width; x++) this.pixel(x, y, colour);
		}
	}

	draw({art, colours}: Sprite, left: number, top: number): void {
		for (let y = 0; y < art.length; y++) {
			const row = art[y]!;
			for (let x = 0; x < row.length; x++) {
				const colour = colours[row[x]!];
				if (colour !== undefined) this.pixel(left + x, top + y, colour);
			}
		}
	}

	/** Writes on the row that holds pixel `y`. With no `paper`, what was there shows behind. */
	write(text: string, left: number, y: number, ink: Colour, paper?: Colour): void {
		const {columns} = this;
		if (y < 0 || y >= this.rows * 2) return;
		for (let x = Math.max(0, left); x < Math.min(columns, left + text.length); x++) {
			const upper = (y >> 1) * columns * 3 + x;
			if (paper !== undefined) this.#cells[upper] = paper;
			this.#cells[upper + columns] = ink;
			this.#cells[upper + columns * 2] = text.charCodeAt(x - left);
		}
	}

	/** The finished picture as styled text, a string for each row. */
	lines(): string[] {
		const length = this.columns * 3 * this.#cells.BYTES_PER_ELEMENT;
		const bytes = Buffer.from(this.#cells.buffer);
		const before =
			last?.bytes.length === bytes.length && last.lines.length === this.rows ? last : undefined;
		const lines = Array.from({length: this.rows}, (_, row) => {
			const [start, end] = [row * length, (row + 1) * length];
			const isSame = before?.bytes.compare(bytes, start, end, start, end) === 0;
			return isSame ? before.lines[row]! : this.#line(row * this.columns * 3);
		});
		last = {bytes, lines};
		return lines;
	}

	/**
	 * In many fonts a block falls short of its cell, and the background shows at the edge. So a solid
	 * cell is a space, and of two colours the darker is the background.
	 */
	#line(first: number): string {
		const {columns} = this;
		const parts = [];
		let [ink, paper] = [Colour.none, Colour.none];
		for (let index = first; index < first + columns; index++) {
			const upper = this.#cells[index]!;
			const lower = this.#cells[index + columns]!;
			const code = this.#cells[index + columns * 2]!;
			const isUpperInk = code === 0 && lower < upper;
			const [back, front] = isUpperInk ? [lower, upper] : [upper, lower];
			if (back !== paper) parts.push(papers[(paper = back)]);
			if (code === 0 && upper === lower) {
				parts.push(' ');
				continue;
			}

			if (front !== ink) parts.push(switchInk(ink, (ink = front)));
			parts.push(code === 0 ? (isUpperInk ? '▀' : '▄') : String.fromCharCode(code));
		}

		return parts.join('') + switchInk(ink, Colour.none) + papers[Colour.none];
	}
}
