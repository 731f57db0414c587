import {glyphsOf, isNarrow} from './glyphs.js';
import {type Glyph, plainStyle} from './style.js';
import type {WindowSize} from './window-size.js';

type Row = {readonly line: string; readonly glyphs: readonly Glyph[]; readonly isNarrow: boolean};

const rowOf = (line: string): Row => ({line, glyphs: glyphsOf(line), isNarrow: isNarrow(line)});

const emptyRow = rowOf('');
const blank = plainStyle.glyph(' ');

const moveTo = (x: number, y: number) => `\u001B[${y + 1};${x + 1}H`;
const eraseScreen = '\u001B[m\u001B[H\u001B[J';
const eraseLine = '\u001B[K';

/** Turns each whole frame into the few bytes that change the last one into it. */
export class Painter {
	/** What the terminal shows, and the style that it would write in. */
	readonly #rows: Row[] = [];
	#style = plainStyle;

	constructor(private readonly size: WindowSize) {}

	paint(frame: string): string {
		const lines = frame.split('\n');
		// Nothing is known of the screen until it has been erased.
		let bytes = this.#rows.length === 0 ? eraseScreen : '';
		for (let y = 0; y < this.size.rows; y++) {
			const before = (this.#rows[y] ??= emptyRow);
			const line = lines[y] ?? '';
			if (line === before.line) continue;

			const after = (this.#rows[y] = rowOf(line));
			// Terminals disagree on how wide some characters are, so their columns can't be counted.
			const isCountable = before.isNarrow && after.isNarrow;
			bytes += isCountable ? this.#changedCells(y, before, after) : this.#wholeRow(y, after);
		}

		return bytes;
	}

	#changedCells(y: number, before: Row, after: Row): string {
		// Writing the last cell of the window would scroll some consoles.
		const width = this.size.columns - (y === this.size.rows - 1 ? 1 : 0);
		let bytes = '';
		let cursor: number | undefined;
		for (let x = 0; x < width; x++) {
			const glyph = after.glyphs[x] ?? blank;
			if (glyph === (before.glyphs[x] ?? blank)) continue;
			bytes += (cursor === x ? '' : moveTo(x, y)) + this.#write(glyph);
			cursor = x + 1;
		}

		return bytes;
	}

	#wholeRow(y: number, {glyphs}: Row): string {
		const erase = this.#write({value: eraseLine, styles: plainStyle});
		return moveTo(0, y) + erase + glyphs.map(glyph => this.#write(glyph)).join('');
	}

	#write({value, styles}: Glyph): string {
		const codes = this.#style.switchTo(styles);
		this.#style = styles;
		return codes + value;
	}
}
