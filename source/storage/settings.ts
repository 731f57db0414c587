import path from 'node:path';
import * as v from 'valibot';
import {largestSeed} from '../engine/random.js';
import {type Theme, themes} from '../engine/rules.js';
import {modes} from '../games/index.js';
import {isDealable, rulesOf} from '../games/setup.js';
import {makeFolder, megabyte, readText, writeAtomically} from '../files.js';
import type {WriteQueue} from './write-queue.js';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(largestSeed));

const choicesSchema = v.object({
	width: whole,
	height: whole,
	options: v.record(v.string(), whole),
	seed: v.union([v.picklist(['random', 'daily']), whole]),
	theme: v.picklist(themes),
});

const settingsSchema = v.object({
	mode: v.picklist(Object.keys(modes)),
	choices: v.record(v.string(), choicesSchema),
});

type Values = v.InferOutput<typeof settingsSchema>;

/** What was last chosen for one mode. */
export type Choices = v.InferOutput<typeof choicesSchema>;

/** What the start screen remembers. */
export class Settings {
	readonly #file: string;
	readonly #changed: Values['choices'] = {};
	#loaded: Values | undefined;

	constructor(
		private readonly folder: string,
		private readonly writes: WriteQueue,
		/** From `--theme`. It holds for every mode, until the player picks another. */
		private givenTheme?: Theme,
	) {
		this.#file = path.join(folder, 'settings.json');
	}

	get mode(): string {
		return this.#values.mode;
	}

	of(mode: string): Choices {
		const choices = this.#stored(mode);
		return {...choices, theme: this.givenTheme ?? choices.theme};
	}

	remember(mode: string, change: Partial<Choices> = {}): void {
		if (change.theme) this.givenTheme = undefined;
		const choices = {...this.#stored(mode), ...change};
		this.#changed[mode] = choices;
		this.#loaded = {mode, choices: {...this.#values.choices, [mode]: choices}};
		this.writes.add(this, `Can't save settings in ${this.folder}`, async () => {
			// Another window may have chosen for other modes meanwhile.
			const values = {mode, choices: {...this.#read().choices, ...this.#changed}};
			await makeFolder(this.folder);
			await writeAtomically(this.#file, `${JSON.stringify(values)}\n`);
		});
	}

	#stored(mode: string): Choices {
		const rules = rulesOf({mode});
		const {usual, options} = rules.boards;
		const stored = this.#values.choices[mode];
		const isSound =
			stored &&
			isDealable(rules, stored) &&
			Object.keys(stored.options).length === options.length &&
			options.every(({name, values}) => values.includes(stored.options[name]!));
		if (isSound) return stored;
		const usualOptions = Object.fromEntries(options.map(option => [option.name, option.usual]));
		return {...usual, options: usualOptions, seed: 'random', theme: rules.screen.theme};
	}

	get #values(): Values {
		return (this.#loaded ??= this.#read());
	}

	#read(): Values {
		try {
			return v.parse(settingsSchema, JSON.parse(readText(this.#file, megabyte)));
		} catch {
			// These are only preferences, so a missing or damaged file means the usual ones.
			return {mode: Object.keys(modes)[0]!, choices: {}};
		}
	}
}
