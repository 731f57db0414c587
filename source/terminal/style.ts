/** The code that turns a style off, as in `ESC[39m`. Styles with the same one replace each other. */
function closerOf(code: string): string {
	const number = Number.parseInt(code, 10);
	if (number < 10) return number <= 2 ? '22' : String(20 + number);
	return Math.floor(number / 10) % 2 === 1 ? '39' : '49';
}

/** What turns off bold, dim, italic and the text's colour, none of which a space can show. */
const unseenOnSpace = ['22', '23', '39'];

const known = new Map<string, Style>();

/** A character on the screen. Equal glyphs are one object, so comparing them costs nothing. */
export type Glyph = {readonly value: string; readonly styles: Style};

/** A set of style codes. There is one object for each set, and it remembers its answers. */
export class Style {
	static of(codes: readonly string[]): Style {
		const sorted = codes.toSorted();
		return known.getOrInsertComputed(sorted.join(';'), () => new Style(sorted));
	}

	readonly #after = new Map<string, Style>();
	readonly #switches = new Map<Style, string>();
	readonly #glyphs = new Map<string, Glyph>();

	private constructor(readonly codes: readonly string[]) {}

	/** A space shows no text colour, so all spaces on one background are the same glyph. */
	glyph(value: string): Glyph {
		let glyph = this.#glyphs.get(value);
		if (glyph) return glyph;
		const style = value === ' ' ? this.#onSpace : this;
		this.#glyphs.set(value, (glyph = style === this ? {value, styles: this} : style.glyph(value)));
		return glyph;
	}

	/** The style after the sequence `ESC[<parameters>m`. */
	after(parameters: string): Style {
		let style = this.#after.get(parameters);
		if (style) return style;

		let codes = [...this.codes];
		for (const code of parameters.match(/[34]8;5;\d+|[34]8;2(?:;\d+){3}|\d+/g) ?? ['0']) {
			const isCloser = /^(?:0|2\d|[34]9)$/.test(code);
			// Bold and dim share a closer, but can be on together.
			const ends = isCloser || closerOf(code) === '22' ? code : closerOf(code);
			codes = codes.filter(each => code !== '0' && each !== code && closerOf(each) !== ends);
			if (!isCloser) codes.push(code);
		}

		this.#after.set(parameters, (style = Style.of(codes)));
		return style;
	}

	/** A short sequence that changes this style to the next. */
	switchTo(next: Style): string {
		if (next === this) return '';
		let sequence = this.#switches.get(next);
		if (sequence !== undefined) return sequence;

		const added = next.codes.filter(code => !this.codes.includes(code));
		const removed = this.codes.filter(code => !next.codes.includes(code)).map(closerOf);
		// A new colour needs no closer before it.
		const closers = removed.filter(
			closer => !added.some(code => Number(closer) > 29 && closerOf(code) === closer),
		);
		const ways = [['0', ...next.codes].join(';'), [...closers, ...added].join(';')].filter(
			way => this.after(way) === next,
		);
		const parameters = ways.reduce((best, way) => (way.length < best.length ? way : best));
		this.#switches.set(next, (sequence = `\u001B[${next === plainStyle ? '' : parameters}m`));
		return sequence;
	}

	/** Just the background, unless underlining or reverse video makes the rest show too. */
	get #onSpace(): Style {
		const seen = this.codes.filter(code => !unseenOnSpace.includes(closerOf(code)));
		return seen.every(code => closerOf(code) === '49') ? Style.of(seen) : this;
	}
}

export const plainStyle = Style.of([]);
