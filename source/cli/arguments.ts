import meow from 'meow';
import manifest from '../../package.json' with {type: 'json'};
import {Failure} from '../failure.js';

// Values stay strings, since meow's numbers read `0x10` as 16 and nothing as 0. And unless a flag
// is multiple, meow throws when it is repeated.
const value = {type: 'string', isMultiple: true} as const;
const flags = {
	mode: {...value, shortFlag: 'm'},
	size: {...value, shortFlag: 's'},
	seed: value,
	spooky: value,
	maze: value,
	theme: value,
	record: value,
	plain: {type: 'boolean', isMultiple: true},
	help: {type: 'boolean', isMultiple: true, shortFlag: 'h'},
	version: {type: 'boolean', isMultiple: true, shortFlag: 'v'},
} as const;

export type Flag = keyof typeof flags;

/** Each flag's last value as it was typed. A switch that is on has an empty one. */
export type Flags = Partial<Record<Flag, string>>;

const spellings = new Map<string, Flag>(
	Object.entries(flags).flatMap(([name, flag]) => [
		[`--${name}`, name as Flag] as const,
		...('shortFlag' in flag ? [[`-${flag.shortFlag}`, name as Flag] as const] : []),
	]),
);

export const shorten = (text: string): string =>
	text.length > 40 ? `${text.slice(0, 40)}...` : text;

/** Goes before each value: meow drops an empty one, and strips the quotes from a quoted one. */
const guard = ':';

/** A long flag typed with one dash is that flag: `-seed` is not a size of "eed". */
const withDashes = (word: string) =>
	spellings.has(`-${word.split('=')[0]!.toLowerCase()}`) ? `-${word}` : word;

const flagOf = (word: string) => spellings.get(withDashes(word).toLowerCase());

const asksForHelp = (word: string) => flagOf(word) === 'help' || /^-(?:hv|vh)$/i.test(word);

const isValue = (word: string | undefined) =>
	word !== undefined && !word.startsWith('--') && !flagOf(word);

/**
 * Writes each flag as `--name=value`, which meow can read in only one way. Left to itself it would
 * take the value in `--seed -1` for a flag, and `--no-size` and `--size.x` for the size.
 */
function spellOut(typed: readonly string[]): string[] {
	const spelled = [];
	const rest = [...typed];
	while (rest.length > 0 && rest[0] !== '--') {
		const word = withDashes(rest.shift()!);
		const [, spelling, attached] = /^(--[^=]*|-[^-])=?(.*)$/s.exec(word) ?? [];
		if (spelling === undefined) {
			spelled.push(word);
			continue;
		}

		const name = flagOf(spelling);
		if (!name) throw new Failure(`Unknown option ${shorten(word)}. See pac-cookie --help.`, 2);
		if (flags[name].type === 'boolean') {
			if (word !== spelling) throw new Failure(`--${name} takes no value: ${shorten(word)}.`, 2);
			spelled.push(`--${name}=true`);
		} else {
			const isNext = word === spelling && isValue(rest[0]);
			spelled.push(`--${name}=${guard}${isNext ? rest.shift() : attached}`);
		}
	}

	return [...spelled, ...rest];
}

export function readArguments(typed: readonly string[]): {words: string[]; flags: Flags} {
	if (typed.some(asksForHelp)) return {words: [], flags: {help: ''}};

	const parsed = meow({
		importMeta: import.meta,
		pkg: manifest,
		argv: spellOut(typed),
		flags,
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
	});
	const given: Flags = {};
	for (const name of Object.keys(flags) as Flag[]) {
		const last = parsed.flags[name]?.at(-1);
		if (last !== undefined) given[name] = typeof last === 'string' ? last.slice(guard.length) : '';
	}

	return {words: parsed.input, flags: given};
}
