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

/** Mid-tones, which read on dark and on light, each with a stand-in for 16-colour terminals. */
function hue(code: number, basic: ForegroundColorName, patch = code): Hue {
	const text = chalk[basic];
	if (chalk.level < 2) return {name: basic, text, solid: text, tile: text.inverse};
	return {
		name: `ansi256(${code})`,
		text: chalk.ansi256(code),
		solid: chalk.ansi256(patch),
		tile: chalk.bgAnsi256(patch).black,
	};
}

export const palette = {
	yellow: hue(178, 'yellow', 220),
	brown: hue(137, 'yellow'),
	blue: hue(26, 'blue', 25),
	sky: hue(69, 'blueBright', 111),
	red: hue(196, 'red', 203),
	pink: hue(170, 'magenta', 213),
	cyan: hue(37, 'cyan', 44),
	orange: hue(208, 'redBright'),
	green: hue(34, 'green', 77),
	gray: hue(244, 'gray'),
};
