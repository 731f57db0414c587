import {Colour, hasColour, inks, papers} from '../colours.js';

/** Rows of letters, each of which stands for a colour. Any other letter is see-through. */
export type Art = readonly string[];
export type Sprite = {readonly art: Art; readonly colours: Partial<Record<string, Colour>>};

/** The pixels across a character: 1 in half blocks, 2 in octants. Down, there are twice as many. */
export type Scale = 1 | 2;

/** The patterns that had a character before Unicode 16, and that its run of octants leaves out. */
// prettier-ignore
const olderBlocks: Record<number, string> = {
	0x00: ' ', 0x01: '\u{1CEA8}', 0x02: '\u{1CEAB}', 0x03: '\u{1FB82}', 0x05: '▘', 0x0a: '▝', 0x0f: '▀',
	0x14: '\u{1FBE6}', 0x28: '\u{1FBE7}', 0x3f: '\u{1FB85}', 0x40: '\u{1CEA3}', 0x50: '▖', 0x55: '▌',
	0x5a: '▞', 0x5f: '▛', 0x80: '\u{1CEA0}', 0xa0: '▗', 0xa5: '▚', 0xaa: '▐', 0xaf: '▜', 0xc0: '▂',
	0xf0: '▄', 0xf5: '▙', 0xfa: '▟', 0xfc: '▆', 0xff: '█',
};

let nextOctant = 0x1_cd_00;

/** The character for each pattern, which has a bit for each of its pixels, in reading order. */
export const blocks: Record<Scale, readonly string[]> = {
	1: [' ', '▀', '▄', '█'],
	2: Array.from(
		{length: 256},
		(_, bits) => olderBlocks[bits] ?? String.fromCodePoint(nextOctant++),
	),
};

/** Most rows of a moving picture are the same from frame to frame, and so is their text. */
let last: {canvas: Canvas; lines: string[]} | undefined;

/**
 * A picture in square pixels, with text over it. Later drawing covers earlier, and what falls
 * outside is lost.
 */
export class Canvas {
	readonly width: number;
	readonly height: number;
	readonly #pixels: Buffer;
	/** For each character: its code, or 0 where the pixels show, and then its colour. */
	readonly #text: Uint16Array;

	constructor(
		readonly columns: number,
		readonly rows: number,
		readonly scale: Scale = 1,
		background = Colour.none,
	) {
		this.width = columns * scale;
		this.height = rows * scale * 2;
		this.#pixels = Buffer.alloc(this.width * this.height, hasColour ? background : Colour.none);
		this.#text = new Uint16Array(columns * rows * 2);
	}

	/** Colours a rectangle, behind any text. */
	fill(left: number, top: number, width: number, height: number, colour: Colour): void {
		if (!hasColour) return;
		const [right, bottom] = [
			Math.min(this.width, left + width),
			Math.min(this.height, top + height),
		];
		for (let y = Math.max(0, top); y < bottom; y++) {
			for (let x = Math.max(0, left); x < right; x++) this.#pixels[y * this.width + x] = colour;
		}
	}

	/** Draws a sprite, in place of any text that it touches. */
	draw({art, colours}: Sprite, left: number, top: number): void {
		if (!hasColour) return;
		const {width, height, scale, columns} = this;
		for (let y = Math.max(0, top); y < Math.min(height, top + art.length); y++) {
			const row = art[y - top]!;
			for (let x = Math.max(0, left); x < Math.min(width, left + row.length); x++) {
				const colour = colours[row[x - left]!];
				if (colour === undefined) continue;
				this.#pixels[y * width + x] = colour;
				this.#text[((y >> scale) * columns + (x >> (scale - 1))) * 2] = 0;
			}
		}
	}

	/** The character that holds a pixel. */
	characterAt(x: number, y: number): [column: number, row: number] {
		return [x >> (this.scale - 1), y >> this.scale];
	}

	/** Writes from a column of a row. With no `paper`, what was there shows behind. */
	write(text: string, column: number, row: number, ink: Colour, paper?: Colour): void {
		const {columns, scale} = this;
		if (row < 0 || row >= this.rows) return;
		if (paper !== undefined)
			this.fill(column * scale, row * scale * 2, text.length * scale, scale * 2, paper);
		for (let x = Math.max(0, column); x < Math.min(columns, column + text.length); x++) {
			this.#text[(row * columns + x) * 2] = text.charCodeAt(x - column);
			this.#text[(row * columns + x) * 2 + 1] = ink;
		}
	}

	/** The finished picture as styled text, a string for each row. */
	lines(): string[] {
		const lines = Array.from({length: this.rows}, (_, row) =>
			last && this.#hasSameRow(last.canvas, row) ? last.lines[row]! : this.#line(row),
		);
		last = {canvas: this, lines};
		return lines;
	}

	#hasSameRow(other: Canvas, row: number): boolean {
		const partsOf = (canvas: Canvas) => {
			const [pixels, text] = [canvas.width * canvas.scale * 2, canvas.columns * 4];
			return [
				canvas.#pixels.subarray(row * pixels, (row + 1) * pixels),
				Buffer.from(canvas.#text.buffer, row * text, text),
			];
		};

		if (row >= other.rows) return false;
		const others = partsOf(other);
		return partsOf(this).every((part, index) => part.equals(others[index]!));
	}

	#line(row: number): string {
		const {columns, scale, width} = this;
		const cell = new Uint8Array(scale * scale * 2);
		let [line, ink, paper] = ['', Colour.none, Colour.none];
		for (let column = 0; column < columns; column++) {
			const first = (row * 2 * width + column) * scale;
			for (let index = 0; index < cell.length; index++)
				cell[index] = this.#pixels[first + (index >> (scale - 1)) * width + (index % scale)]!;

			const at = (row * columns + column) * 2;
			const code = this.#text[at]!;
			const {back, front, bits} = code
				? {back: cell[0]!, front: this.#text[at + 1]!, bits: 0}
				: twoColoursOf(cell);
			if (back !== paper) line += papers[(paper = back)];
			if ((code || bits) && front !== ink) line += inks[(ink = front)];
			line += code ? String.fromCharCode(code) : blocks[scale][bits];
		}

		return line + inks[Colour.none] + papers[Colour.none];
	}
}

/**
 * A character shows two colours at most. It keeps the one that is most to the front, and the most
 * common of the rest. That one is its background, because in many fonts a block falls short of its
 * cell, and a dark seam shows less than a bright one.
 */
function twoColoursOf(pixels: Uint8Array): {back: Colour; front: Colour; bits: number} {
	let front = 0;
	for (const colour of pixels) front = Math.max(front, colour);

	let [back, most, bits] = [front, 0, 0];
	for (const colour of pixels) {
		if (colour === front || colour === back) continue;
		let count = 0;
		for (const other of pixels) if (other === colour) count++;
		if (count > most || (count === most && colour < back)) [back, most] = [colour, count];
	}

	for (let index = 0; index < pixels.length && back !== front; index++) {
		const colour = pixels[index]!;
		// The pieces' colours start at green. Where two pieces meet, the one that loses its colour
		// keeps its shape.
		if (colour === front || (colour !== back && colour >= Colour.green)) bits |= 1 << index;
	}

	return {back, front, bits};
}
