/** The SGR code that turns a style off. Styles with the same one replace each other. */
function closerOf(code: string): string {
	const number = Number.parseInt(code, 10);
	if (number < 10) return number <= 2 ? '22' : String(20 + number);
	return Math.floor(number / 10) % 2 === 1 ? '39' : '49';
}

const [inkCloser, paperCloser, inverse] = ['39', '49', '7'];

/** The same colour for the other layer: text for background, or background for text. */
const otherLayer = (code: string) =>
	code.replace(/^\d+/, number =>
		String(Number(number) + (closerOf(code) === inkCloser ? 10 : -10)),
	);

const known = new Map<string, Style>();

/** A character on the screen. Equal glyphs are one object, so comparing them costs nothing. */
export type Glyph = {readonly value: string; readonly styles: Style};

/** A set of SGR codes. There is one object for each set, and it remembers its answers. */
export class Style {
	static of(codes: ReadonlyArray<string | undefined>): Style {
		const sorted = codes.filter(code => code !== undefined).sort();
		const key = sorted.join(';');
		if (!known.has(key)) known.set(key, new Style(sorted));
		return known.get(key)!;
	}

	readonly #after = new Map<string, Style>();
	readonly #switches = new Map<Style, string>();
	readonly #nearest = new Map<Glyph, Style>();
	readonly #glyphs = new Map<string, Glyph>();

	private constructor(readonly codes: readonly string[]) {}

	/** A space shows nothing of its ink, so all spaces on one background are the same glyph. */
	glyph(value: string): Glyph {
		let glyph = this.#glyphs.get(value);
		if (glyph) return glyph;
		const style = value === ' ' && this.#isPlainInk ? Style.of([this.#colour(paperCloser)]) : this;
		this.#glyphs.set(value, (glyph = style === this ? {value, styles: this} : style.glyph(value)));
		return glyph;
	}

	/** The style after an SGR sequence with these parameters. */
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

	/**
	 * Of the styles in which a glyph looks the same, the one that is quickest to switch to from this.
	 * A sprite and its background then need only reverse video between them, and no new colours.
	 */
	nearestFor(glyph: Glyph): Style {
		let nearest = this.#nearest.get(glyph);
		if (nearest) return nearest;

		const {value, styles} = glyph;
		const [ink, paper] = [styles.#colour(inkCloser), styles.#colour(paperCloser)];
		const alike = [styles];
		if (value === ' ' && styles.#isPlainInk) {
			alike.push(Style.of([this.#colour(inkCloser), paper]));
			if (paper) alike.push(Style.of([inverse, otherLayer(paper), this.#colour(paperCloser)]));
		} else if (ink && paper && styles.codes.length === 2) {
			alike.push(Style.of([inverse, otherLayer(paper), otherLayer(ink)]));
		}

		nearest = alike.reduce((best, each) =>
			this.switchTo(each).length < this.switchTo(best).length ? each : best,
		);
		this.#nearest.set(glyph, nearest);
		return nearest;
	}

	/** Whether only a character's own shape would show the ink: no underline, and no reverse. */
	get #isPlainInk(): boolean {
		return this.codes.every(code => ['22', '23', inkCloser, paperCloser].includes(closerOf(code)));
	}

	#colour(closer: string): string | undefined {
		return this.codes.find(code => closerOf(code) === closer);
	}
}

export const plainStyle = Style.of([]);
