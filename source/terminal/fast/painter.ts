import type {WindowSize} from '../window-size.js';
import {cursorCost, cursorMove, type Position} from './cursor.js';
import {addChanges, type Change} from './diff.js';
import {glyphsOf, isNarrow} from './glyphs.js';
import {type Glyph, plainStyle, type Style} from './style.js';

/** The next change to write is the cheapest of this many, which is about a sprite's worth. */
const lookAhead = 24;
/** More changes than this are a new screen, which is written in reading order. */
const mostToOrder = 400;

/** Turns each whole frame into the few bytes that change the last one into it. */
export class Painter {
	#lines: string[] = [];
	#glyphs: Array<readonly Glyph[]> = [];
	#style = plainStyle;
	#cursor: Position | undefined;
	/** Nothing is known of the screen until it has been erased. */
	#bytes = '\u001B[m\u001B[H\u001B[J';

	constructor(private readonly size: WindowSize) {}

	/** Saving bytes takes time, which only an animation repays. */
	paint(frame: string, isAnimated = false): string {
		const lines = frame.split('\n');
		const changes: Change[] = [];
		for (let y = 0; y < this.size.rows; y++) {
			const [before, after] = [this.#lines[y] ?? '', lines[y] ?? ''];
			if (before === after) continue;
			const glyphs = glyphsOf(after);
			// Writing the last cell of the window would scroll some consoles.
			const width = this.size.columns - (y === this.size.rows - 1 ? 1 : 0);
			if (isNarrow(before) && isNarrow(after))
				addChanges(changes, this.#glyphs[y] ?? [], glyphs, y, width);
			else this.#rewrite(y, glyphs);
			this.#glyphs[y] = glyphs;
		}

		const isThrifty = isAnimated && changes.length <= mostToOrder;
		for (let index = 0; index < changes.length; index++) {
			if (isThrifty) this.#bringCheapestTo(index, changes);
			const change = changes[index]!;
			this.#write(change, isThrifty ? this.#style.nearestFor(change.first) : change.first.styles);
		}

		this.#lines = lines;
		const bytes = this.#bytes;
		this.#bytes = '';
		return bytes;
	}

	#bringCheapestTo(first: number, changes: Change[]): void {
		const style = this.#style;
		let [cheapest, least] = [first, Infinity];
		for (let index = first; index < Math.min(changes.length, first + lookAhead); index++) {
			const change = changes[index]!;
			const cost =
				cursorCost(this.#cursor, change) +
				style.switchTo(style.nearestFor(change.first)).length * 2;
			if (cost < least) [cheapest, least] = [index, cost];
		}

		const change = changes[cheapest]!;
		changes.copyWithin(first + 1, first, cheapest)[first] = change;
	}

	#write(change: Position & {text: string}, style: Style): void {
		this.#bytes += cursorMove(this.#cursor, change) + this.#style.switchTo(style) + change.text;
		this.#style = style;
		const x = change.x + change.text.length;
		// Terminals disagree on where the cursor is after the last column.
		this.#cursor = x < this.size.columns ? {x, y: change.y} : undefined;
	}

	/** Writes a whole line afresh. Terminals disagree on some widths, so columns can't be counted. */
	#rewrite(y: number, glyphs: readonly Glyph[]): void {
		this.#write({x: 0, y, text: '\u001B[K'}, plainStyle);
		for (const {value, styles} of glyphs) {
			this.#bytes += this.#style.switchTo(styles) + value;
			this.#style = styles;
		}

		this.#cursor = undefined;
	}
}
