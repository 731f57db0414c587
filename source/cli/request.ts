import {type Theme, themes} from '../engine/rules.js';
import type {Setup} from '../engine/setup.js';
import {orList} from '../engine/text.js';
import {Failure} from '../failure.js';
import {modes} from '../games/index.js';
import {modeOptions, rulesOf, takesOption, usualSetup} from '../games/setup.js';
import {readMaze} from '../mazes/read-maze.js';
import {pixelChoices, type Pixels} from '../storage/settings.js';
import {type Flags, readArguments, shorten} from './arguments.js';
import {randomSeed, readChoice, readMode, readPath, readSeed, readSize} from './values.js';

/** Flags that only some modes take. */
const modeFlags = [...modeOptions.map(({name}) => name), 'maze'];
const gameFlags = ['mode', 'size', 'seed', ...modeFlags];

/** `solve` lets `--theme` pass, so that the same options suit both ends of a pipe. */
const flagsOf = {
	play: [...gameFlags, 'theme', 'pixels', 'record', 'plain'],
	resume: ['theme', 'pixels', 'record', 'plain'],
	replay: ['theme', 'pixels', 'plain'],
	solve: [...gameFlags, 'theme', 'pixels', 'plain'],
	scores: ['plain'],
};

const subcommands = ['resume', 'replay', 'solve', 'scores'] as const;

/** What the command line asks for, checked. */
export type Request = {
	readonly action: keyof typeof flagsOf;
	readonly setup: Setup;
	/** Whether any option describes a game. If none does, the start screen asks. */
	readonly describesGame: boolean;
	readonly isSeedRandom: boolean;
	readonly isPlain: boolean;
	readonly theme?: Theme;
	readonly pixels?: Pixels;
	readonly mazeFile?: string;
	readonly recordFile?: string;
	readonly replayFile?: string;
};

const badArgument = (message: string) => new Failure(message, 2);

const asTyped = (flags: Flags, flag: string) => `--${flag} ${shorten(flags[flag]!)}`.trim();

function readSetup(flags: Flags, warn: (message: string) => void): Setup {
	const mode = flags.mode === undefined ? Object.keys(modes)[0]! : readMode(flags.mode);
	const rules = rulesOf({mode});
	for (const option of modeFlags) {
		if (flags[option] === undefined || takesOption(rules, option)) continue;
		const users = Object.keys(modes).filter(name => takesOption(modes[name]!, option));
		const typed = asTyped(flags, option);
		throw badArgument(`${typed} has no use in ${mode} mode. It needs --mode ${orList(users)}.`);
	}

	const given = rules.boards.options.filter(({name}) => name in flags);
	const setup = {
		...usualSetup(mode, flags.seed === undefined ? randomSeed() : readSeed(flags.seed, new Date())),
		...(flags.size !== undefined && readSize(flags.size, rules)),
		...Object.fromEntries(
			given.map(({name, values}) => [name, readChoice(name, values, flags[name]!)]),
		),
	};
	if (flags.maze === undefined) return setup;
	if (flags.size !== undefined) {
		throw badArgument(`${asTyped(flags, 'size')} has no use with --maze, which has its own size.`);
	}

	const maze = readMaze(readPath('maze', flags.maze), warn);
	return {...setup, width: maze.rows[0]!.length, height: maze.rows.length, maze};
}

export function readRequest(
	typed: readonly string[],
	warn: (message: string) => void,
): Request | 'help' | 'version' {
	const {words, flags} = readArguments(typed);
	if (flags.help !== undefined) return 'help';
	if (flags.version !== undefined) return 'version';

	const [word, ...operands] = words;
	const action =
		word === undefined ? 'play' : subcommands.find(name => name === word.toLowerCase());
	if (!action) {
		throw badArgument(
			`Unknown command "${shorten(word!)}". Use ${orList(subcommands)}, or --help.`,
		);
	}

	const replayFile = action === 'replay' ? operands.shift() : undefined;
	if (action === 'replay' && !replayFile) throw badArgument('replay needs a record: replay FILE.');
	if (operands[0] !== undefined) {
		throw badArgument(`${action} has no use for "${shorten(operands[0])}". See pac-cookie --help.`);
	}

	const allowed = flagsOf[action];
	const stray = Object.keys(flags).find(flag => !allowed.includes(flag));
	if (stray) {
		const options = orList(allowed.map(flag => `--${flag}`));
		throw badArgument(`${action} has no use for ${asTyped(flags, stray)}. It takes ${options}.`);
	}

	return {
		action,
		replayFile,
		describesGame: gameFlags.some(flag => flag in flags),
		isSeedRandom: flags.seed === undefined,
		isPlain: flags.plain !== undefined,
		theme: flags.theme === undefined ? undefined : readChoice('theme', themes, flags.theme),
		pixels:
			flags.pixels === undefined ? undefined : readChoice('pixels', pixelChoices, flags.pixels),
		recordFile: flags.record === undefined ? undefined : readPath('record', flags.record),
		mazeFile: flags.maze,
		// Last, so that a bad argument is reported before any file is read.
		setup: readSetup(flags, warn),
	};
}
