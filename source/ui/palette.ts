import chalk, {type BackgroundColorName, type ChalkInstance, type ForegroundColorName} from 'chalk';
import type {Outcome} from '../engine/rules.js';

export type Hue = {
	/** For the colour props of Ink's components. */
	readonly name?: string;
	readonly text: ChalkInstance;
	/** Black letters on a patch of this colour. */
	readonly tile: ChalkInstance;
};

export const hasColour = chalk.level > 0;

/** The Linux console's fonts have no half blocks and no stars. */
export const hasFullFont = process.env['TERM'] !== 'linux';

export const canDrawPixels = hasColour && hasFullFont;

/** Reverse video would put white letters on a patch, wherever the background is light. */
const backgroundOf = (name: ForegroundColorName) =>
	`bg${name[0]!.toUpperCase()}${name.slice(1)}` as BackgroundColorName;

/**
 * A basic colour, or else the terminal's own, and for 256-colour terminals a mid-tone if that reads
 * better on dark and light.
 */
function hue(basic: ForegroundColorName | undefined, code?: number, patch = code): Hue {
	if (chalk.level >= 2 && code && patch) {
		return {
			name: `ansi256(${code})`,
			text: chalk.ansi256(code),
			tile: chalk.bgAnsi256(patch).black,
		};
	}

	if (!basic) return {text: chalk, tile: chalk.inverse};
	const text = chalk[basic];
	return {name: basic, text, tile: chalk[backgroundOf(basic)].black};
}

export const palette = {
	// Text in basic yellow would vanish on a light background.
	yellow: {...hue(undefined, 178), tile: hue('yellow', 178, 220).tile},
	brown: hue(undefined, 137),
	blue: hue('blue', 26, 25),
	sky: hue('blueBright', 69, 111),
	red: hue('redBright'),
	pink: hue('magentaBright'),
	cyan: hue('cyan', 37, 44),
	orange: hue('red', 208),
	green: hue('green', 34, 77),
	gray: hue('gray', 244),
};

export const hueOf = ({won}: Outcome): Hue => (won ? palette.green : palette.red);
