import type {WindowSize} from '../window-size.js';
import {cursorMove, type Position} from './cursor.js';
import {glyphsOf, isNarrow} from './glyphs.js';
import {type Glyph, type Style, plainStyle} from './style.js';
import {type Change, changesBetween} from './diff.js';

/** Up to this many changes, it is worth looking for a short order to write them in. */
const mostToOrder = 40;

/** Turns each whole frame into the few bytes that change the last one into it. */
export class Painter {
	#lines: string[] = [];
	#glyphs: Glyph[][] = [];
	#style = plainStyle;
	#cursor: Position | undefined;
	/** Nothing is known of the screen until it has been erased. */
	#bytes = '\u001B[m\u001B[H\u001B[J';

	constructor(private readonly size: WindowSize) {}

	paint(frame: string): string {
		const lines = frame.split('\n');
		const changes: Change[] = [];
		for (let y = 0; y < this.size.rows; y++) {
			const [before, after] = [this.#lines[y] ?? '', lines[y] ?? ''];
			if (before === after) continue;
			const glyphs = glyphsOf(after);
			// Writing the last cell of the window would scroll some consoles.
			const width = this.size.columns - (y === this.size.rows - 1 ? 1 : 0);
			if (!isNarrow(before) || !isNarrow(after)) this.#rewrite(y, glyphs);
			else changes.push(...changesBetween(this.#glyphs[y] ?? [], glyphs, y, width));
			this.#glyphs[y] = glyphs;
		}

		if (changes.length > mostToOrder) for (const change of changes) this.#write(change);
		else while (changes.length > 0) this.#write(this.#takeCheapest(changes));

		this.#lines = lines;
		const bytes = this.#bytes;
		this.#bytes = '';
		return bytes;
	}

	#styleFor({style}: Change): Style {
		return style ?? (this.#style.leavesSpacesBlank ? this.#style : plainStyle);
	}

	#leadTo(change: Change): string {
		return cursorMove(this.#cursor, change) + this.#style.switchTo(this.#styleFor(change));
	}

	#takeCheapest(changes: Change[]): Change {
		const costs = changes.map(change => this.#leadTo(change).length);
		return changes.splice(costs.indexOf(Math.min(...costs)), 1)[0]!;
	}

	#write(change: Change): void {
		const {text, style} = change;
		// Erasing characters is shorter than writing this many spaces, and leaves the cursor in place.
		const isErased = !style && text.length >= 4;
		this.#bytes += this.#leadTo(change) + (isErased ? `\u001B[${text.length}X` : text);
		this.#style = this.#styleFor(change);
		const x = change.x + (isErased ? 0 : text.length);
		// Terminals disagree on where the cursor is after the last column.
		this.#cursor = x < this.size.columns ? {x, y: change.y} : undefined;
	}

	/** Writes a whole line afresh. Terminals disagree on some widths, so its columns can't be counted. */
	#rewrite(y: number, glyphs: readonly Glyph[]): void {
		this.#write({x: 0, y, text: '\u001B[K', style: plainStyle});
		for (const {value, styles} of glyphs) {
			this.#bytes += this.#style.switchTo(styles) + value;
			this.#style = styles;
		}

		this.#cursor = undefined;
	}
}
