import meow from 'meow';
import manifest from '../../package.json' with {type: 'json'};
import {Failure} from '../failure.js';
import {modeOptions} from '../games/setup.js';

// Values stay strings, since meow's numbers read `0x10` as 16 and nothing as 0. And unless a flag
// is multiple, meow throws when it is repeated.
const value = {type: 'string', isMultiple: true} as const;
const toggle = {type: 'boolean', isMultiple: true} as const;
const flags: Record<string, (typeof value | typeof toggle) & {shortFlag?: string}> = {
	mode: {...value, shortFlag: 'm'},
	size: {...value, shortFlag: 's'},
	seed: value,
	...Object.fromEntries(modeOptions.map(({name}) => [name, value])),
	level: value,
	jumps: value,
	maze: value,
	theme: value,
	pixels: value,
	record: value,
	plain: toggle,
	json: toggle,
	help: {...toggle, shortFlag: 'h'},
	version: {...toggle, shortFlag: 'v'},
};

/** Each flag's last value as it was typed. A switch, or a flag with no value, has an empty one. */
export type Flags = Partial<Record<string, string>>;

export const shorten = (text: string): string =>
	text.length > 40 ? `${text.slice(0, 40)}...` : text;

const looksLikeFlag = (word: string) => /^-\D/.test(word);

export function readArguments(typed: readonly string[]): {words: string[]; flags: Flags} {
	const end = typed.includes('--') ? typed.indexOf('--') : typed.length;
	const options = typed
		.slice(0, end)
		.map(word => word.replace(/^-[^=]*/, name => name.toLowerCase()));
	const cli = meow({
		importMeta: import.meta,
		pkg: manifest,
		argv: [...options, ...typed.slice(end)],
		flags,
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
	});
	const lastOf = (name: string) => [cli.flags[name]].flat().at(-1);
	if (lastOf('help')) return {words: [], flags: {help: ''}};

	// meow passes over an unknown flag and a missing value, and either would deal the wrong game.
	const given: Flags = {};
	for (const [index, word] of options.entries()) {
		if (!looksLikeFlag(word)) continue;
		const [spelling] = word.split('=');
		const name = Object.keys(flags).find(each =>
			[`--${each}`, flags[each]!.shortFlag && `-${flags[each]!.shortFlag}`].includes(spelling!),
		);
		if (!name) throw new Failure(`Unknown option ${shorten(word)}. See pac-cookie --help.`, 2);
		if (flags[name]!.type === 'string') {
			const next = word === spelling ? (options[index + 1] ?? '--') : '';
			if (word === `${spelling}=` || looksLikeFlag(next)) given[name] = '';
			// meow takes a value such as -5x5 for flags.
			else given[name] = next.startsWith('-') ? next : String(lastOf(name));
		} else if (word === spelling && lastOf(name)) given[name] = '';
		else throw new Failure(`--${name} takes no value.`, 2);
	}

	return {words: cli.input, flags: given};
}
