import chalk, {type ChalkInstance, type ForegroundColorName} from 'chalk';
import type {Outcome} from '../engine/rules.js';

export const hasColour = chalk.level > 0;

/** Whether there are 256 colours, and not only the basic 16. */
export const hasShades = chalk.level >= 2;

/** The Linux console's fonts have no half blocks and no stars. */
export const hasFullFont = process.env['TERM'] !== 'linux';

export const canDrawPixels = hasColour && hasFullFont;

/**
 * A colour's number among 256, and the basic colour that stands in for it. That is never `gray`,
 * which is the background in some schemes. Words are written on the terminal's own background, so
 * a bright colour also names a mid-tone for them, which reads on dark and on light.
 */
type Entry = readonly [shade: number, basic: ForegroundColorName, midTone?: number];

/** From the back of a picture to its front. */
const table = {
	black: [16, 'black'],
	floor: [233, 'black'],
	otherFloor: [235, 'black'],
	darkGray: [238, 'black'],
	darkBlue: [17, 'black'],
	navy: [18, 'blue'],
	darkTeal: [23, 'black'],
	darkRed: [52, 'red'],
	darkGreen: [22, 'green'],
	darkViolet: [53, 'black'],

	// Walls.
	brick: [25, 'blue'],
	blue: [26, 'blue'],
	violet: [92, 'blue'],
	teal: [30, 'blue'],
	rust: [94, 'blue'],
	moss: [64, 'blue'],
	plum: [89, 'blue'],
	slate: [240, 'magenta'],

	// What lies on the floor.
	dimRed: [124, 'red'],
	dimPink: [96, 'magenta'],
	dim: [239, 'blue'],
	gray: [244, 'white'],
	sky: [111, 'blueBright', 69],
	mint: [43, 'cyan'],
	crust: [131, 'white'],
	brown: [173, 'white', 137],
	dot: [180, 'white'],

	// Pieces.
	green: [77, 'green', 34],
	purple: [135, 'magenta'],
	orange: [208, 'red'],
	edible: [33, 'blueBright'],
	/** The orange ghost. The basic colours have no orange, and red and yellow are taken. */
	amber: [208, 'greenBright'],
	cyan: [51, 'cyanBright', 37],
	pink: [213, 'magentaBright', 170],
	red: [196, 'redBright'],
	yellow: [220, 'yellowBright', 178],
	white: [231, 'whiteBright'],
} as const satisfies Record<string, Entry>;

type Name = keyof typeof table;

const entries: Entry[] = Object.values(table);
const byName = <Value>(valueAt: (index: number) => Value) =>
	Object.fromEntries(Object.keys(table).map((name, index) => [name, valueAt(index)])) as Record<
		Name,
		Value
	>;

/** In a picture a colour is a small number, and 0 is the terminal's own text or background. */
export type Colour = number;
export const Colour = {none: 0, ...byName(index => index + 1)};

const backgroundOf = (name: ForegroundColorName) =>
	chalk[`bg${name[0]!.toUpperCase()}${name.slice(1)}` as 'bgRed'];

const opening = (style: ChalkInstance) => style(' ').split(' ')[0]!;
const inkOf = ([shade, basic]: Entry) => (hasShades ? chalk.ansi256(shade) : chalk[basic]);
const paperOf = ([shade, basic]: Entry) =>
	hasShades ? chalk.bgAnsi256(shade) : backgroundOf(basic);

/** For each colour of a picture, the escape that makes it the text's colour, or the background. */
export const inks = [hasColour ? '\u001B[39m' : '', ...entries.map(inkOf).map(opening)];
export const papers = [hasColour ? '\u001B[49m' : '', ...entries.map(paperOf).map(opening)];

/** A colour for words. */
export type Hue = {
	/** For the colour props of Ink's components. */
	readonly name?: string;
	readonly text: ChalkInstance;
	/** Black letters on a patch of this colour. */
	readonly tile: ChalkInstance;
};

export const palette = byName((index): Hue => {
	const entry = entries[index]!;
	const [shade, basic, midTone = shade] = entry;
	const tile = paperOf(entry).black;
	if (hasShades) return {name: `ansi256(${midTone})`, text: chalk.ansi256(midTone), tile};
	// Basic yellow and white would vanish on a light background.
	if (/yellow|white/.test(basic)) return {text: chalk, tile};
	return {name: basic, text: chalk[basic], tile};
});

export const hueOf = ({won}: Outcome): Hue => (won ? palette.green : palette.red);

/** For each tint of ghost, its colour and that of its shadow, which shows where it goes next. */
export const ghostColours = {
	red: ['red', 'dimRed'],
	pink: ['pink', 'dimPink'],
	cyan: ['cyan', 'teal'],
	orange: ['amber', 'rust'],
} as const;
