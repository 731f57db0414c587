import {glyphsOf, isNarrow} from './glyphs.js';
import {type Glyph, type Pen, plainPen} from './pen.js';

export type WindowSize = {readonly columns: number; readonly rows: number};

const blank = plainPen.glyph(' ');

const looksOf = (glyph: Glyph | undefined) =>
	!glyph || (glyph.value === ' ' && glyph.styles.leavesSpacesBlank) ? blank : glyph;

const csi = (count: number, letter: string) => `\u001B[${count === 1 ? '' : count}${letter}`;

/** Turns each whole frame into the few bytes that change the last one into it. */
export class Painter {
	#lines: string[] = [];
	#glyphs: Glyph[][] = [];
	#pen: Pen = plainPen;
	#cursor: {x: number; y: number} | undefined;
	/** Nothing is known of the screen until it has been erased. */
	#bytes = '\u001B[m\u001B[H\u001B[J';

	constructor(private readonly size: WindowSize) {}

	paint(frame: string): string {
		const lines = frame.split('\n');
		for (let y = 0; y < this.size.rows; y++) {
			const line = lines[y] ?? '';
			if (line !== (this.#lines[y] ?? '')) this.#paintLine(y, line);
		}

		this.#lines = lines;
		const bytes = this.#bytes;
		this.#bytes = '';
		return bytes;
	}

	#paintLine(y: number, line: string): void {
		const before = this.#glyphs[y] ?? [];
		const after = glyphsOf(line);
		this.#glyphs[y] = after;

		// Terminals disagree on the width of other characters, so their columns can't be counted.
		if (!isNarrow(line) || !isNarrow(this.#lines[y] ?? '')) {
			this.#eraseFrom(0, y);
			for (const glyph of after) this.#put(glyph);
			this.#cursor = undefined;
			return;
		}

		// Writing the last cell of the window would scroll some consoles.
		const width = this.size.columns - (y === this.size.rows - 1 ? 1 : 0);
		for (let x = 0; x < Math.min(width, Math.max(before.length, after.length)); x++) {
			const glyph = looksOf(after[x]);
			if (glyph === looksOf(before[x])) continue;
			if (x >= after.length) return this.#eraseFrom(x, y);

			this.#moveTo(x, y, after);
			this.#put(glyph);
			this.#cursor = x + 1 < this.size.columns ? {x: x + 1, y} : undefined;
		}
	}

	#suits = (glyph: Glyph) =>
		glyph.styles === this.#pen || (looksOf(glyph) === blank && this.#pen.leavesSpacesBlank);

	#put(glyph: Glyph): void {
		if (!this.#suits(glyph)) this.#take(glyph.styles);
		this.#bytes += glyph.value;
	}

	#take(pen: Pen): void {
		this.#bytes += this.#pen.switchTo(pen);
		this.#pen = pen;
	}

	#eraseFrom(x: number, y: number): void {
		this.#moveTo(x, y, []);
		if (!this.#pen.leavesSpacesBlank) this.#take(plainPen);
		this.#bytes += '\u001B[K';
		this.#cursor = {x, y};
	}

	#moveTo(x: number, y: number, row: readonly Glyph[]): void {
		const from = this.#cursor;
		if (from?.y !== y || from.x > x) {
			const isJustBelow = from && y === from.y + 1 && from.x >= x && from.x - x <= 2;
			const absolute = `\u001B[${y + 1};${x + 1}H`;
			this.#bytes += isJustBelow ? `${'\b'.repeat(from.x - x)}\u001B[B` : absolute;
		} else if (from.x < x) {
			// A short gap is cheaper to write again than to jump.
			const gap = x - from.x <= 3 ? row.slice(from.x, x) : [];
			const isWritable = gap.length === x - from.x && gap.every(this.#suits);
			this.#bytes += isWritable ? gap.map(({value}) => value).join('') : csi(x - from.x, 'C');
		}
	}
}
