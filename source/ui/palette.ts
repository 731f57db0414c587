import chalk, {type ChalkInstance, type ForegroundColorName} from 'chalk';

export type Hue = {
	/** For the colour props of Ink's components. */
	readonly name: string;
	readonly text: ChalkInstance;
	/** Black letters on this colour. */
	readonly tile: ChalkInstance;
};

/** Mid-tones, which read on dark and on light, each with a stand-in for 16-colour terminals. */
function hue(code: number, basic: ForegroundColorName): Hue {
	if (chalk.level < 2) return {name: basic, text: chalk[basic], tile: chalk[basic].inverse};
	const tile = chalk.bgAnsi256(code).ansi256(16);
	return {name: `ansi256(${code})`, text: chalk.ansi256(code), tile};
}

export const palette = {
	yellow: hue(178, 'yellow'),
	brown: hue(137, 'yellow'),
	blue: hue(27, 'blue'),
	sky: hue(69, 'blueBright'),
	red: hue(196, 'red'),
	pink: hue(170, 'magenta'),
	cyan: hue(37, 'cyan'),
	orange: hue(208, 'redBright'),
	green: hue(34, 'green'),
	gray: hue(244, 'gray'),
};
