/** The SGR code that turns a style off. Styles with the same one replace each other. */
function closerOf(style: string): string {
	const code = Number.parseInt(style, 10);
	if (code < 10) return code <= 2 ? '22' : String(20 + code);
	return Math.floor(code / 10) % 2 === 1 ? '39' : '49';
}

const known = new Map<string, Style>();

/** A character on the screen. Equal glyphs are one object, so comparing them costs nothing. */
export type Glyph = {readonly value: string; readonly styles: Style};

/** A set of text styles. There is one object for each set, and it remembers its answers. */
export class Style {
	static of(styles: string[]): Style {
		const key = styles.sort().join(';');
		if (!known.has(key)) known.set(key, new Style(styles));
		return known.get(key)!;
	}

	/** Whether a space drawn with this style looks like an empty cell. */
	readonly leavesSpacesBlank: boolean;

	readonly #after = new Map<string, Style>();
	readonly #switches = new Map<Style, string>();
	readonly #glyphs = new Map<string, Glyph>();

	private constructor(readonly styles: readonly string[]) {
		this.leavesSpacesBlank = styles.every(style => ['22', '23', '39'].includes(closerOf(style)));
	}

	glyph(value: string): Glyph {
		let glyph = this.#glyphs.get(value);
		if (!glyph) this.#glyphs.set(value, (glyph = {value, styles: this}));
		return glyph;
	}

	/** The style after an SGR sequence with these parameters. */
	after(parameters: string): Style {
		let style = this.#after.get(parameters);
		if (style) return style;

		let styles = [...this.styles];
		for (const code of parameters.match(/[34]8;5;\d+|[34]8;2(?:;\d+){3}|\d+/g) ?? ['0']) {
			const isCloser = /^(?:0|2\d|[34]9)$/.test(code);
			// Bold and dim share a closer, but can be on together.
			const ends = isCloser || closerOf(code) === '22' ? code : closerOf(code);
			styles = styles.filter(style => code !== '0' && style !== code && closerOf(style) !== ends);
			if (!isCloser) styles.push(code);
		}

		this.#after.set(parameters, (style = Style.of(styles)));
		return style;
	}

	/** A short sequence that changes this style to the next. */
	switchTo(next: Style): string {
		if (next === this) return '';
		let sequence = this.#switches.get(next);
		if (sequence !== undefined) return sequence;

		const added = next.styles.filter(style => !this.styles.includes(style)).join(';');
		const isEnough = added !== '' && this.after(added) === next;
		const parameters = isEnough ? added : ['0', ...next.styles].join(';');
		this.#switches.set(next, (sequence = `\u001B[${next === plainStyle ? '' : parameters}m`));
		return sequence;
	}
}

export const plainStyle = Style.of([]);
