import {Painter} from './fast/painter.js';
import type {WindowSize} from './window-size.js';

/** How frames reach the user. */
export type Display = {
	readonly enter: string;
	readonly leave: string;
	/** Starts afresh, knowing nothing of what the terminal shows. */
	reset(size: WindowSize): (frame: string) => string;
};

/** The alternate screen, with no cursor, and no wrapping that could scroll it during a resize. */
export const fullScreen: Display = {
	enter: '\u001B[?1049h\u001B[?25l\u001B[?7l',
	leave: '\u001B[m\u001B[?7h\u001B[?25h\u001B[?1049l',
	reset(size) {
		const painter = new Painter(size);
		return frame => painter.paint(frame);
	},
};

/** A screen reader speaks what is appended, so each frame adds only the lines that are new. */
export const spoken: Display = {
	enter: '',
	leave: '',
	reset() {
		let said = new Set<string>();
		return frame => {
			const lines = frame
				.replaceAll(/\x1B\[[\d;]*m/g, '')
				.split('\n')
				.map(line => line.trim());
			const news = lines.filter(line => line !== '' && !said.has(line));
			said = new Set(lines);
			return news.map(line => `${line}\r\n`).join('');
		};
	},
};
