import path from 'node:path';
import * as v from 'valibot';
import {largestSeed} from '../engine/random.js';
import {type Theme, themes} from '../engine/rules.js';
import {makeFolder, megabyte, readText, writeAtomically} from '../files.js';
import {modes} from '../games/index.js';
import {isDealable, rulesOf} from '../games/setup.js';
import {Watchable} from '../watchable.js';
import type {WriteQueue} from './write-queue.js';

/** `fine` is octants, `coarse` is half blocks, and `auto` goes by the terminal's name. */
export const pixelChoices = ['auto', 'fine', 'coarse'] as const;
export type Pixels = (typeof pixelChoices)[number];

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(largestSeed));

const choicesSchema = v.object({
	width: whole,
	height: whole,
	options: v.record(v.string(), v.union([whole, v.string()])),
	seed: v.union([v.picklist(['random', 'daily']), whole]),
	theme: v.picklist(themes),
});

const fileSchema = v.object({
	mode: v.picklist(Object.keys(modes)),
	choices: v.record(v.string(), choicesSchema),
	pixels: v.optional(v.picklist(pixelChoices), 'auto'),
});

/** What was last chosen for one mode. */
export type Choices = v.InferOutput<typeof choicesSchema>;

/** `choices` has every mode. */
export type Values = v.InferOutput<typeof fileSchema>;

/** The stored choices for a mode, with the usual one in place of any that it can't have. */
function checked(mode: string, stored: Choices | undefined): Choices {
	const rules = rulesOf({mode});
	const {usual, options} = rules.boards;
	const {width, height} = stored && isDealable(rules, stored) ? stored : usual;
	const values = options.map(option => [
		option.name,
		option.values.find(value => value === stored?.options[option.name]) ?? option.usual,
	]);
	const {seed = 'random', theme = rules.screen.theme} = stored ?? {};
	return {width, height, options: Object.fromEntries(values), seed, theme};
}

/** What the start screen and Set up remember. */
export class Settings extends Watchable {
	values: Values;

	readonly #file: string;
	readonly #stored: Values;
	/** What this window has chosen. Another may have chosen the rest meanwhile. */
	readonly #changes: Partial<Values> = {};

	constructor(
		private readonly folder: string,
		private readonly writes: WriteQueue,
		/** These hold until the player chooses otherwise, and are not stored. */
		private flags: {readonly theme?: Theme; readonly pixels?: Pixels} = {},
	) {
		super();
		this.#file = path.join(folder, 'settings.json');
		this.#stored = this.#read();
		this.values = this.#current();
	}

	/** Makes this the last mode, with some new choices for it. */
	remember(mode: string, change: Partial<Choices> = {}): void {
		if (change.theme) this.flags = {...this.flags, theme: undefined};
		const choices = {...checked(mode, this.#withChanges(this.#stored).choices[mode]), ...change};
		this.#change({mode, choices: {...this.#changes.choices, [mode]: choices}});
	}

	rememberPixels(pixels: Pixels): void {
		this.flags = {...this.flags, pixels: undefined};
		this.#change({pixels});
	}

	#change(change: Partial<Values>): void {
		Object.assign(this.#changes, change);
		this.values = this.#current();
		this.tellWatchers();
		this.writes.add(this, `Can't save settings in ${this.folder}`, async () => {
			await makeFolder(this.folder);
			await writeAtomically(this.#file, `${JSON.stringify(this.#withChanges(this.#read()))}\n`);
		});
	}

	#withChanges(values: Values): Values {
		return {...values, ...this.#changes, choices: {...values.choices, ...this.#changes.choices}};
	}

	#current(): Values {
		const values = this.#withChanges(this.#stored);
		const {theme, pixels = values.pixels} = this.flags;
		const choices = Object.keys(modes).map(mode => [
			mode,
			{...checked(mode, values.choices[mode]), ...(theme && {theme})},
		]);
		return {mode: values.mode, pixels, choices: Object.fromEntries(choices)};
	}

	#read(): Values {
		try {
			return v.parse(fileSchema, JSON.parse(readText(this.#file, megabyte)));
		} catch {
			// These are only preferences, so a missing or damaged file means the usual ones.
			return {mode: Object.keys(modes)[0]!, choices: {}, pixels: 'auto'};
		}
	}
}
