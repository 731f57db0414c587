import {longestSide} from '../../engine/board.js';
import {largestSeed} from '../../engine/random.js';
import {type Theme, themes} from '../../engine/rules.js';
import type {OptionValue, Setup} from '../../engine/setup.js';
import {dailySeed} from '../../games/daily.js';
import {rulesOf} from '../../games/setup.js';
import type {Choices} from '../../storage/settings.js';
import {neighbourOf} from '../components/keys.js';
import type {Services} from '../services.js';

/** A row of the screen that sets up a game. */
export type Field = {
	readonly label: string;
	readonly value: string | number;
	readonly about: string;
	/** What Left and Right change, for a step of -1 or 1. */
	step(by: number): Partial<Choices>;
	/** What a typed number changes, unless it is out of range. */
	type?(value: number): Partial<Choices> | undefined;
};

function sideField(label: string, side: 'width' | 'height', value: number, least: number): Field {
	const count = longestSide - least + 1;
	return {
		label,
		value,
		about: `Type it, or step: ${least} to ${longestSide}.`,
		step: by => ({[side]: least + ((value - least + by + count) % count)}),
		type: typed => (typed >= least && typed <= longestSide ? {[side]: typed} : undefined),
	};
}

/** The seeds run: daily, random, 0, 1, 2 and so on. */
function seedAfter(seed: Choices['seed'], by: number): Choices['seed'] {
	if (typeof seed !== 'number')
		return neighbourOf<Choices['seed']>(['daily', 'random', 0], seed, by);
	return seed + by < 0 || seed + by > largestSeed ? 'random' : seed + by;
}

export function fieldsOf(mode: string, {width, height, options, seed, theme}: Choices): Field[] {
	const {boards} = rulesOf({mode});
	return [
		...(boards.make
			? []
			: [
					sideField('Width', 'width', width, boards.least.width),
					sideField('Height', 'height', height, boards.least.height),
				]),
		...boards.options.map(({name, label, about, values}): Field => {
			const choose = (value: OptionValue) => ({options: {...options, [name]: value}});
			return {
				label,
				value: options[name]!,
				about,
				step: by => choose(neighbourOf(values, options[name]!, by)),
				...(typeof values[0] === 'number' && {
					type: typed => (values.includes(typed) ? choose(typed) : undefined),
				}),
			};
		}),
		{
			label: 'Seed',
			value: seed,
			about: 'Type it, or step. It fixes the game.',
			step: by => ({seed: seedAfter(seed, by)}),
			type: typed => (typed <= largestSeed ? {seed: typed} : undefined),
		},
		{
			label: 'Theme',
			value: theme,
			about: 'In a game, b switches it.',
			step: by => ({theme: neighbourOf<Theme>(themes, theme, by)}),
		},
	];
}

/** The setup that the remembered choices for a mode describe. */
export function chosenSetup(mode: string, {settings, randomSeed, now}: Services): Setup {
	const {width, height, seed, options} = settings.values.choices[mode]!;
	const seeds = {random: randomSeed, daily: () => dailySeed(now())};
	return {mode, width, height, seed: typeof seed === 'number' ? seed : seeds[seed](), ...options};
}
