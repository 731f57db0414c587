import {longestSide} from '../engine/board.js';
import {formatSize, type Point, type Size} from '../engine/geometry.js';
import {largestSeed} from '../engine/random.js';
import type {Rules} from '../engine/rules.js';
import type {OptionValue} from '../engine/setup.js';
import {orList} from '../engine/text.js';
import {Failure} from '../failure.js';
import {dailySeed} from '../games/daily.js';
import {modes} from '../games/index.js';
import {isInsideBorder} from '../games/pac-cookie/ghosts.js';
import {levels} from '../games/puzzle/index.js';
import {isDealable} from '../games/setup.js';
import {localTime} from '../results/dates.js';
import {shorten} from './arguments.js';

function refuse(flag: string, typed: string, allowed: string): never {
	const problem = typed === '' ? 'needs a value' : `can't be "${shorten(typed)}"`;
	throw new Failure(`--${flag} ${problem}. Use ${allowed}.`, 2);
}

const lettersOf = (text: string) => text.toLowerCase().replaceAll(/[\s_-]/g, '');

/** A mode goes by its name, its title or the last word of its name, however it is spaced. */
export function readMode(typed: string): string {
	const match = Object.entries(modes).find(([name, {title}]) =>
		[name, title, name.split('-').at(-1)!].map(lettersOf).includes(lettersOf(typed)),
	);
	return match?.[0] ?? refuse('mode', typed, orList(Object.keys(modes)));
}

export function parseSize(typed: string, rules: Rules): Size | undefined {
	const [, width, height = width] =
		/^(\d+)(?:(?:\s*[x\u00D7,*]\s*|\s+)(\d+))?$/i.exec(typed.trim()) ?? [];
	const size = {width: Number(width), height: Number(height)};
	return isDealable(rules, size) ? size : undefined;
}

export const allowedSizes = ({boards}: Rules): string =>
	`WxH or N, from ${formatSize(boards.least)} to ${longestSide}x${longestSide}`;

export const readSize = (typed: string, rules: Rules): Size =>
	parseSize(typed, rules) ?? refuse('size', typed, `${allowedSizes(rules)} in this mode`);

const wholeUpTo = (most: number, typed: string) =>
	/^\d+$/.test(typed.trim()) && Number(typed) <= most ? Number(typed) : undefined;

export function readSeed(typed: string, now: Date): number {
	if (lettersOf(typed) === 'daily') return dailySeed(localTime(now));
	return wholeUpTo(largestSeed, typed) ?? refuse('seed', typed, `0 to ${largestSeed}, or daily`);
}

/** Cells as `8,1 3,7`, or as a program may print them: `(8, 1), (3, 7)`. */
export function readJumps(typed: string, size: Size): Point[] {
	const cell = /(\d+) *, *(\d+)/g;
	const jumps = Array.from(typed.matchAll(cell), ([, x, y]) => ({x: Number(x), y: Number(y)}));
	if (jumps.length === 0 || /[^\s,;()[\]]/.test(typed.replaceAll(cell, '')))
		refuse('jumps', typed, 'cells as x,y in one pair of quotes, such as "8,1 3,7"');

	const stray = jumps.find(jump => !isInsideBorder(size, jump));
	if (stray) {
		const inside = `x from 1 to ${size.width - 2}, and y from 1 to ${size.height - 2}`;
		throw new Failure(
			`--jumps has ${stray.x},${stray.y}, which is not inside the border. Use ${inside}.`,
			2,
		);
	}

	return jumps;
}

export const readLevel = (typed: string): number =>
	wholeUpTo(levels.length, typed) || refuse('level', typed, `1 to ${levels.length}`);

export const randomSeed = (): number => Math.floor(Math.random() * (largestSeed + 1));

/** One of some words or numbers. */
export const readChoice = <Value extends OptionValue>(
	flag: string,
	values: readonly Value[],
	typed: string,
): Value =>
	values.find(
		value => value === (typeof value === 'number' ? wholeUpTo(value, typed) : lettersOf(typed)),
	) ?? refuse(flag, typed, orList(values));

export const readPath = (flag: string, typed: string): string =>
	typed || refuse(flag, typed, 'the name of a file');
