import chalk, {type ChalkInstance, type ForegroundColorName} from 'chalk';

export type Hue = {
	/** For the colour props of Ink's components. */
	readonly name: string;
	readonly text: ChalkInstance;
	/** For block characters that must match a patch. */
	readonly solid: ChalkInstance;
	/** Black letters on a patch of this colour. */
	readonly tile: ChalkInstance;
};

/** A basic colour, and for 256-colour terminals a mid-tone if that reads better on dark and light. */
function hue(basic: ForegroundColorName, code?: number, patch = code): Hue {
	const text = chalk[basic];
	if (chalk.level < 2 || !code || !patch)
		return {name: basic, text, solid: text, tile: text.inverse};
	return {
		name: `ansi256(${code})`,
		text: chalk.ansi256(code),
		solid: chalk.ansi256(patch),
		tile: chalk.bgAnsi256(patch).black,
	};
}

export const palette = {
	yellow: hue('yellow', 178, 220),
	brown: hue('yellow', 137),
	blue: hue('blue', 26, 25),
	sky: hue('blueBright', 69, 111),
	red: hue('redBright'),
	pink: hue('magentaBright'),
	cyan: hue('cyan', 37, 44),
	orange: hue('yellow', 208),
	green: hue('green', 34, 77),
	gray: hue('gray', 244),
};
