import {cursorMove, type Position} from './cursor.js';
import {glyphsOf, isNarrow} from './glyphs.js';
import {type Glyph, type Pen, plainPen} from './pen.js';
import {type Stroke, strokesBetween} from './strokes.js';

export type WindowSize = {readonly columns: number; readonly rows: number};

/** Up to this many strokes, it is worth looking for a short order to write them in. */
const mostToOrder = 40;

/** Turns each whole frame into the few bytes that change the last one into it. */
export class Painter {
	#lines: string[] = [];
	#glyphs: Glyph[][] = [];
	#pen = plainPen;
	#cursor: Position | undefined;
	/** Nothing is known of the screen until it has been erased. */
	#bytes = '\u001B[m\u001B[H\u001B[J';

	constructor(private readonly size: WindowSize) {}

	paint(frame: string): string {
		const lines = frame.split('\n');
		const strokes: Stroke[] = [];
		for (let y = 0; y < this.size.rows; y++) {
			const [before, after] = [this.#lines[y] ?? '', lines[y] ?? ''];
			if (before === after) continue;
			const glyphs = glyphsOf(after);
			// Writing the last cell of the window would scroll some consoles.
			const width = this.size.columns - (y === this.size.rows - 1 ? 1 : 0);
			if (!isNarrow(before) || !isNarrow(after)) this.#rewrite(y, glyphs);
			else strokes.push(...strokesBetween(this.#glyphs[y] ?? [], glyphs, y, width));
			this.#glyphs[y] = glyphs;
		}

		if (strokes.length > mostToOrder) for (const stroke of strokes) this.#write(stroke);
		else while (strokes.length > 0) this.#write(this.#takeCheapest(strokes));

		this.#lines = lines;
		const bytes = this.#bytes;
		this.#bytes = '';
		return bytes;
	}

	#penFor({pen}: Stroke): Pen {
		return pen ?? (this.#pen.leavesSpacesBlank ? this.#pen : plainPen);
	}

	#leadTo(stroke: Stroke): string {
		return cursorMove(this.#cursor, stroke) + this.#pen.switchTo(this.#penFor(stroke));
	}

	#takeCheapest(strokes: Stroke[]): Stroke {
		const costs = strokes.map(stroke => this.#leadTo(stroke).length);
		return strokes.splice(costs.indexOf(Math.min(...costs)), 1)[0]!;
	}

	#write(stroke: Stroke): void {
		const {text, pen} = stroke;
		// Erasing characters is shorter than writing this many spaces, and leaves the cursor in place.
		const isErased = !pen && text.length >= 4;
		this.#bytes += this.#leadTo(stroke) + (isErased ? `\u001B[${text.length}X` : text);
		this.#pen = this.#penFor(stroke);
		const x = stroke.x + (isErased ? 0 : text.length);
		// Terminals disagree on where the cursor is after the last column.
		this.#cursor = x < this.size.columns ? {x, y: stroke.y} : undefined;
	}

	/** Writes a whole line afresh. Terminals disagree on some widths, so its columns can't be counted. */
	#rewrite(y: number, glyphs: readonly Glyph[]): void {
		this.#write({x: 0, y, text: '\u001B[K', pen: plainPen});
		for (const {value, styles} of glyphs) {
			this.#bytes += this.#pen.switchTo(styles) + value;
			this.#pen = styles;
		}

		this.#cursor = undefined;
	}
}
