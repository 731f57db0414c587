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

/**
 * Each colour's number among 256, and the nearest of the basic 16 as a code for text.
 * The dark ones come first.
 */
const codes = {
	/** The terminal's own text or background. */
	none: [undefined, 39],
	black: [16, 30],
	floor: [233, 30],
	otherFloor: [235, 30],
	darkBlue: [17, 30],
	darkTeal: [23, 30],
	darkViolet: [53, 30],
	darkRed: [88, 31],
	darkGreen: [22, 32],
	darkPurple: [54, 35],
	darkOrange: [94, 33],
	shadow: [236, 30],
	chip: [52, 31],
	pupil: [19, 34],
	gray: [244, 90],
	dim: [240, 90],
	white: [231, 97],
	yellow: [220, 93],
	dot: [180, 37],
	cookie: [173, 33],
	crust: [94, 30],
	/** A cookie as a letter, which must read on dark and on light. It is written in bold. */
	brown: [137, 39],
	red: [196, 91],
	pink: [213, 95],
	cyan: [51, 96],
	orange: [208, 31],
	green: [40, 92],
	edible: [27, 94],
	blue: [33, 94],
	/** Behind the letter of a wall. */
	brick: [25, 34],
	teal: [37, 36],
	violet: [135, 35],
	rust: [166, 33],
	lime: [70, 32],
	rose: [168, 35],
} as const;

/** A colour is a small number, so that a picture can be an array of bytes. */
export type Colour = number;

export const Colour = Object.fromEntries(
	Object.keys(codes).map((name, index) => [name, index]),
) as Record<keyof typeof codes, Colour>;

export const hasShades = chalk.level >= 2;

const sequences = (layer: 0 | 10) =>
	Object.values(codes).map(([shade, basic]) => {
		if (chalk.level === 0) return '';
		return hasShades && shade ? `\u001B[${38 + layer};5;${shade}m` : `\u001B[${basic + layer}m`;
	});

const inks = sequences(0);

/** For each colour, the escape that makes it the background. */
export const papers = sequences(10);

export function switchInk(from: Colour, to: Colour): string {
	if (chalk.level === 0 || (from !== Colour.brown && to !== Colour.brown)) return inks[to]!;
	return `\u001B[${to === Colour.brown ? 1 : 22}m${inks[to]}`;
}
