import type {WindowSize} from '../window-size.js';
import {glyphsOf, isNarrow} from './glyphs.js';
import {type Glyph, plainStyle} from './style.js';
import {type Change, changesBetween} from './diff.js';

/** Turns each whole frame into the few bytes that change the last one into it. */
export class Painter {
	#lines: string[] = [];
	#glyphs: Glyph[][] = [];
	#style = plainStyle;
	/** Nothing is known of the screen until it has been erased. */
	#bytes = '\u001B[m\u001B[H\u001B[J';

	constructor(private readonly size: WindowSize) {}

	paint(frame: string): string {
		const lines = frame.split('\n');
		for (let y = 0; y < this.size.rows; y++) {
			const [before, after] = [this.#lines[y] ?? '', lines[y] ?? ''];
			if (before === after) continue;
			const glyphs = glyphsOf(after);
			// Writing the last cell of the window would scroll some consoles.
			const width = this.size.columns - (y === this.size.rows - 1 ? 1 : 0);
			if (!isNarrow(before) || !isNarrow(after)) this.#rewrite(y, glyphs);
			else
				for (const change of changesBetween(this.#glyphs[y] ?? [], glyphs, y, width))
					this.#write(change);
			this.#glyphs[y] = glyphs;
		}

		this.#lines = lines;
		const bytes = this.#bytes;
		this.#bytes = '';
		return bytes;
	}

	#write({x, y, text, style = plainStyle}: Change): void {
		this.#bytes += `\u001B[${y + 1};${x + 1}H${this.#style.switchTo(style)}${text}`;
		this.#style = style;
	}

	/** Writes a whole line afresh. Terminals disagree on some widths, so its columns can't be counted. */
	#rewrite(y: number, glyphs: readonly Glyph[]): void {
		this.#write({x: 0, y, text: '\u001B[K', style: plainStyle});
		for (const {value, styles} of glyphs) {
			this.#bytes += this.#style.switchTo(styles) + value;
			this.#style = styles;
		}
	}
}
