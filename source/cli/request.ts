import type {Maze} from '../engine/maze.js';
import {type Theme, themes} from '../engine/rules.js';
import type {Setup} from '../engine/setup.js';
import {orList} from '../engine/text.js';
import {Failure} from '../failure.js';
import {modes} from '../games/index.js';
import {levelSetup, puzzleSetup} from '../games/puzzle/index.js';
import {modeOptions, rulesOf, takesOption, usualSetup} from '../games/setup.js';
import {readMaze} from '../mazes/read-maze.js';
import {readPuzzle} from '../mazes/read-puzzle.js';
import {pixelChoices, type Pixels} from '../storage/settings.js';
import {type Flags, readArguments, shorten} from './arguments.js';
import {
	randomSeed,
	readChoice,
	readJumps,
	readLevel,
	readMode,
	readPath,
	readSeed,
	readSize,
} from './values.js';

/** Flags that only some modes take. */
const modeFlags = [...modeOptions.map(({name}) => name), 'size', 'jumps', 'level', 'maze'];
const gameFlags = ['mode', 'seed', ...modeFlags];

/** `solve` lets `--theme` pass, so that the same options suit both ends of a pipe. */
const flagsOf = {
	play: [...gameFlags, 'theme', 'pixels', 'record', 'plain', 'json'],
	resume: ['theme', 'pixels', 'record', 'plain', 'json'],
	replay: ['theme', 'pixels', 'plain', 'json'],
	solve: [...gameFlags, 'theme', 'pixels', 'plain'],
	scores: ['plain', 'json'],
};

const subcommands = ['resume', 'replay', 'solve', 'scores'] as const;

/** What the command line asks for, checked. */
export type Request = {
	readonly action: keyof typeof flagsOf;
	readonly setup: Setup;
	/** Whether any option describes a game. If none does, the start screen asks. */
	readonly describesGame: boolean;
	/** Whether the mode is all that they give. */
	readonly namesModeOnly: boolean;
	readonly isSeedRandom: boolean;
	readonly isPlain: boolean;
	readonly isJson: boolean;
	readonly theme?: Theme;
	readonly pixels?: Pixels;
	readonly mazeFile?: string;
	readonly recordFile?: string;
	readonly replayFile?: string;
};

const badArgument = (message: string) => new Failure(message, 2);

const asTyped = (flags: Flags, flag: string) => `--${flag} ${shorten(flags[flag]!)}`.trim();

/** A level or a puzzle file is a whole game, so no other flag can describe it. */
function readFixedPuzzle(flags: Flags): Setup {
	const source = flags.level === undefined ? 'maze' : 'level';
	const stray = gameFlags.find(flag => flag in flags && flag !== 'mode' && flag !== source);
	if (stray)
		throw badArgument(
			`${asTyped(flags, stray)} has no use with --${source}, which gives the whole board.`,
		);
	return flags.level === undefined
		? puzzleSetup(readPuzzle(readPath('maze', flags.maze!)))
		: levelSetup(readLevel(flags.level));
}

function isPuzzleFile(path: string): boolean {
	try {
		readPuzzle(path);
		return true;
	} catch {
		return false;
	}
}

/** Puzzles take --maze too, so the fault may be in the mode and not in the file. */
function readMazeOption(path: string, warn: (message: string) => void): Maze {
	try {
		return readMaze(path, warn);
	} catch (error) {
		throw isPuzzleFile(path) ? badArgument(`${path} is a puzzle. It needs --mode puzzle.`) : error;
	}
}

function readSetup(flags: Flags, warn: (message: string) => void): Setup {
	const usualMode = flags.level === undefined ? Object.keys(modes)[0]! : 'puzzle';
	const mode = flags.mode === undefined ? usualMode : readMode(flags.mode);
	const rules = rulesOf({mode});
	for (const option of modeFlags) {
		if (flags[option] === undefined || takesOption(rules, option)) continue;
		const users = Object.keys(modes).filter(name => takesOption(modes[name]!, option));
		const typed = asTyped(flags, option);
		throw badArgument(`${typed} has no use in ${mode} mode. It needs --mode ${orList(users)}.`);
	}

	if (rules.boards.make && (flags.level ?? flags.maze) !== undefined) return readFixedPuzzle(flags);

	const given = rules.boards.options.filter(({name}) => name in flags);
	const setup = {
		...usualSetup(mode, flags.seed === undefined ? randomSeed() : readSeed(flags.seed, new Date())),
		...(flags.size !== undefined && readSize(flags.size, rules)),
		...Object.fromEntries(
			given.map(({name, values}) => [name, readChoice(name, values, flags[name]!)]),
		),
	};
	if (flags.jumps !== undefined) return {...setup, jumps: readJumps(flags.jumps, setup)};
	if (flags.maze === undefined) return setup;
	if (flags.size !== undefined) {
		throw badArgument(`${asTyped(flags, 'size')} has no use with --maze, which has its own size.`);
	}

	const maze = readMazeOption(readPath('maze', flags.maze), warn);
	return {...setup, width: maze.rows[0]!.length, height: maze.rows.length, maze};
}

export function readRequest(
	typed: readonly string[],
	warn: (message: string) => void,
): Request | 'help' | 'version' {
	const {words, flags} = readArguments(typed);
	if (flags.help !== undefined) return 'help';
	if (flags.version !== undefined) return 'version';

	if (flags.jumps !== undefined && words.some(each => /^\d/.test(each)))
		throw badArgument('--jumps needs its cells in one pair of quotes, such as "8,1 3,7".');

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

	const request = {
		action,
		replayFile,
		describesGame: gameFlags.some(flag => flag in flags),
		namesModeOnly: gameFlags.every(flag => flag in flags === (flag === 'mode')),
		isPlain: flags.plain !== undefined || flags.json !== undefined,
		isJson: flags.json !== undefined,
		theme: flags.theme === undefined ? undefined : readChoice('theme', themes, flags.theme),
		pixels:
			flags.pixels === undefined ? undefined : readChoice('pixels', pixelChoices, flags.pixels),
		recordFile: flags.record === undefined ? undefined : readPath('record', flags.record),
		mazeFile: flags.maze,
	} as const;
	// Last, so that a bad argument is reported before any file is read.
	const setup = readSetup(flags, warn);
	return {...request, setup, isSeedRandom: flags.seed === undefined && !setup.puzzle};
}
