import {withoutStyles} from './glyphs.js';
import {Painter} from './painter.js';
import type {WindowSize} from './window-size.js';

/** How frames reach the user. */
export type Display = {
	readonly enter: string;
	readonly leave: string;
	/** Only then is the terminal asked questions, and may a frame be dropped for the next. */
	readonly isVisual: boolean;
	/** A function from each frame to the bytes that show it. A new one starts from a blank screen. */
	newPainter(size: WindowSize): (frame: string) => string;
};

/** Each mode that the full screen needs: how it is switched, and how it is switched back. */
const modes = [
	// The alternate screen. It is erased on leaving, for terminals that have only the one.
	['?1049h', 'm H J ?1049l'],
	// No cursor, and no wrapping that could scroll the screen during a resize.
	['?25l', '?25h'],
	['?7l', '?7h'],
	// A report when the window loses the focus.
	['?1004h', '?1004l'],
	// Marks around a paste.
	['?2004h', '?2004l'],
	// The wheel would be sent as arrow keys, which most terminals can be told to stop. On leaving,
	// that is switched on again, and then set as it was in a terminal that can save a setting.
	['?1007s ?1007l', '?1007h ?1007r'],
	// The other terminals stop that once they are asked to report the mouse.
	['?1000h ?1006h', '?1006l ?1000l'],
] as const;

const sequences = (codes: string[]) =>
	codes
		.flatMap(each => each.split(' '))
		.map(code => `\u001B[${code}`)
		.join('');

export const fullScreen: Display = {
	enter: sequences(modes.map(([on]) => on)),
	leave: sequences(modes.map(([, off]) => off).reverse()),
	isVisual: true,
	newPainter(size) {
		const painter = new Painter(size);
		return frame => painter.paint(frame);
	},
};

/** A screen reader speaks what is appended, so each frame adds only the lines that are new. */
export const spoken: Display = {
	enter: '',
	leave: '',
	isVisual: false,
	newPainter() {
		let said = new Set<string>();
		return frame => {
			const lines = withoutStyles(frame)
				.split('\n')
				.map(line => line.trim());
			const news = lines.filter(line => line !== '' && !said.has(line));
			said = new Set(lines);
			return news.map(line => `${line}\r\n`).join('');
		};
	},
};
