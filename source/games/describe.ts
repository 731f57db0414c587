import {formatSize} from '../engine/geometry.js';
import type {Rules} from '../engine/rules.js';
import {type Setup, valueOf} from '../engine/setup.js';
import {plural} from '../engine/text.js';
import {dayOf} from './daily.js';
import {levelOf} from './puzzle/index.js';
import {fixedBoardOf, optionsOf, rulesOf, unusualOptions} from './setup.js';

/** The options that set a board apart from its mode's usual one. */
export const describeOptions = (setup: Setup): string[] => [
	...(setup.rules ? [`rules ${setup.rules}`] : []),
	...(setup.jumps ? ['given jumps'] : []),
	...unusualOptions(setup).map(option => option.describe(valueOf(option, setup))),
];

export function describeBoard(setup: Setup): string {
	const level = levelOf(setup);
	if (level) return `level ${level}`;
	const fixed = fixedBoardOf(setup);
	if (!fixed && rulesOf(setup).boards.make)
		return optionsOf(setup)
			.map(([, value]) => value)
			.join(', ');
	return [fixed?.name ?? formatSize(setup), ...describeOptions(setup)].join(', ');
}

/** A game's board, or its date if it is a daily one. */
export function describeDeal(setup: Setup): string {
	const day = dayOf(setup);
	return day ? `daily ${day}` : describeBoard(setup);
}

export const describeGame = (setup: Setup): string =>
	`${rulesOf(setup).title} ${describeDeal(setup)}`;

export const wordResult = ({ranking}: Rules, result: number): string =>
	plural(result, ranking === 'moves' ? 'move' : 'point');

/** A level, or a puzzle from a file, is the same whatever the seed. */
export const seedOf = (setup: Setup): number | undefined =>
	setup.puzzle && fixedBoardOf(setup) ? undefined : setup.seed;
