import {writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {commandToDeal} from '../../source/cli/deal-again.js';
import {readRequest} from '../../source/cli/request.js';
import {modes} from '../../source/games/index.js';
import {levels, levelSetup} from '../../source/games/puzzle/index.js';
import {usualSetup, withBoard} from '../../source/games/setup.js';
import {mazeSetup} from '../helpers/games.js';
import {isWindows, temporaryFolder} from '../helpers/home.js';

const read = command => readRequest(Array.isArray(command) ? command : command.split(' '));

function refusalOf(command) {
	try {
		return read(command);
	} catch ({status, message}) {
		return {status, message};
	}
}

describe('values are read as people type them', () => {
	test.each(['20x10', '20X10', '20×10', '20,10', '20*10', '20 10', ' 20 x 10 ', '020x10'])(
		'%j',
		size => {
			expect(read(['-m', 'cookie', '--size', size]).setup).toMatchObject({width: 20, height: 10});
		},
	);

	test.each([
		['-s 12', {width: 12, height: 12}],
		['--SIZE=1x1000', {width: 1, height: 1000}],
		['-S 7 --Seed=3', {width: 7, seed: 3}],
		['--mode Pac-Cookie', {mode: 'pac-cookie', width: 10, height: 10, spooky: 1}],
		['-m paccookie --spooky 0', {mode: 'pac-cookie', spooky: 0}],
		['-m=ARCADE', {mode: 'arcade', width: 27, height: 19}],
		['-m arcade --speed Fast', {speed: 'fast'}],
		['--seed 0', {mode: 'menu', seed: 0}],
		['--seed 4294967295', {seed: 4_294_967_295}],
		['-s nonsense --size 9 -s 8 --seed 1 --seed 2', {width: 8, seed: 2}],
	])('%s', (command, setup) => {
		expect(read(command).setup).toMatchObject(setup);
	});

	test.each([
		[[], {action: 'play', describesGame: false, isSeedRandom: true, isPlain: false}],
		['--theme Blocks --plain --plain', {describesGame: false, theme: 'blocks', isPlain: true}],
		['--seed 1', {describesGame: true, isSeedRandom: false}],
		['--plain Resume', {action: 'resume', isPlain: true}],
		['replay 007', {action: 'replay', replayFile: '007'}],
		['replay -- -a.json', {replayFile: '-a.json'}],
		['--record "a=b"', {recordFile: '"a=b"'}],
		['--record 1e3', {recordFile: '1e3'}],
	])('%j', (command, request) => {
		expect(read(command)).toMatchObject(request);
	});
});

test('the daily seed is the date in UTC', () => {
	vi.useFakeTimers({now: new Date('2030-01-31T20:00:00-08:00')});
	onTestFinished(() => void vi.useRealTimers());
	expect(read('--seed Daily')).toMatchObject({isSeedRandom: false, setup: {seed: 20_300_201}});
});

test('without a seed, games differ', () => {
	expect(new Set([1, 2, 3].map(() => read([]).setup.seed)).size).toBeGreaterThan(1);
});

test.each([
	'--help',
	'-h',
	'-hv',
	'-vh',
	'--bogus --HELP',
	'--version --help',
	'--size 0 --help',
	'--seed -h',
	'replay a b -h',
])('%s asks for help', command => {
	expect(read(command)).toBe('help');
});

const sizes = 'Use WxH or N, from 1x1 to 1000x1000 in this mode.';
const seeds = 'Use 0 to 4294967295, or daily.';

test.each([
	...['0', '1001x5', '5x', '-5', '2.5', '5x5x5', '1e2'].map(size => [
		`--size ${size}`,
		`--size can't be "${size}". ${sizes}`,
	]),
	...['-1', '4294967296', '0x10', '1.0', 'today'].map(seed => [
		`--seed ${seed}`,
		`--seed can't be "${seed}". ${seeds}`,
	]),
	...['--size', '--size=', ['--size', ''], '--size --plain', '--size -m menu', '-s 5 -s'].map(
		command => [command, `--size needs a value. ${sizes}`],
	),
	['--seed= solve', `--seed needs a value. ${seeds}`],
	['--record', '--record needs a value. Use the name of a file.'],
	['--record=', '--record needs a value. Use the name of a file.'],
	['--maze', '--maze needs a value. Use the name of a file.'],
	[`--seed ${'9'.repeat(99)}`, `--seed can't be "${'9'.repeat(40)}...". ${seeds}`],
	['--seed \u001B[2J\n', String.raw`--seed can't be "\u001b[2J\u000a". ${seeds}`],
	['-m cookie -s 6x9', `--size can't be "6x9". ${sizes.replace('1x1', '7x7')}`],
	['--mode chess', `--mode can't be "chess". Use menu, pac-cookie, puzzle or arcade.`],
	['-m cookie --spooky 3', `--spooky can't be "3". Use 0, 1 or 2.`],
	['--theme neon --maze absent', `--theme can't be "neon". Use letters or blocks.`],
	['--spooky 1', '--spooky 1 has no use in menu mode. It needs --mode pac-cookie.'],
	[
		'-m cookie --maze a',
		'--maze a has no use in pac-cookie mode. It needs --mode menu, puzzle or arcade.',
	],
	[
		'-m puzzle -s 9',
		'--size 9 has no use in puzzle mode. It needs --mode menu, pac-cookie or arcade.',
	],
	['-m arcade --level 2', '--level 2 has no use in arcade mode. It needs --mode puzzle.'],
	['--level 2 --seed 1', '--seed 1 has no use with --level, which gives the whole board.'],
	...['0', '61', 'x'].map(level => [
		`--level ${level}`,
		`--level can't be "${level}". Use 1 to ${levels.length}.`,
	]),
	['--maze a -s 5', '--size 5 has no use with --maze, which has its own size.'],
	...['--plain=no', '--plain false'].map(command => [command, '--plain takes no value.']),
	...[
		'--sead',
		'--rules',
		'-x',
		'--no-size',
		'--size.x',
		'-s20x10',
		'-size',
		'-seed=3',
		'-mcookie',
		'--constructor',
	].map(flag => [flag, `Unknown option ${flag}. See pac-cookie --help.`]),
	['start', 'Unknown command "start". Use resume, replay, solve or scores, or --help.'],
	[
		'-m cookie --jumps 8,1 3,7',
		'--jumps needs its cells in one pair of quotes, such as "8,1 3,7".',
	],
	['replay', 'replay needs a record: replay FILE.'],
	['replay a b', 'replay has no use for "b". See pac-cookie --help.'],
	[
		'resume --seed 1',
		'resume has no use for --seed 1. It takes --theme, --pixels, --record, --plain or --json.',
	],
	['scores -m menu', 'scores has no use for --mode menu. It takes --plain or --json.'],
])('%j is a bad argument', (command, message) => {
	expect(refusalOf(command)).toEqual({status: 2, message});
});

test('a puzzle file in another mode is told apart from a faulty maze', () => {
	const file = path.join(temporaryFolder(), 'mine.txt');
	writeFileSync(file, 'HHHH\nHP*\nHHHH');
	expect(refusalOf(['--maze', file]).message).toBe(`${file} is a puzzle. It needs --mode puzzle.`);
	writeFileSync(file, '%%%%\n%P?%\n%%%%');
	expect(refusalOf(['--maze', file]).message).toContain('unknown character "?"');
});

test('a maze brings its size, and is known by its name', () => {
	const file = path.join(temporaryFolder(), 'test.lay');
	writeFileSync(file, '%%%%\n%P.%\n%%%%\n');
	expect(read(['--maze', file, '--seed', '1']).setup).toEqual(
		mazeSetup('menu', ['%%%%', '%P.%', '%%%%']),
	);
});

describe('the command to deal a game again', () => {
	test.each(Object.keys(modes))('gives the same setup in %s', mode => {
		const setup = withBoard({...usualSetup(mode, 77), width: 31});
		expect(withBoard(read(commandToDeal(setup).split(' ').slice(1)).setup)).toEqual(setup);
	});

	test('names a level by its number', () => {
		expect(commandToDeal(levelSetup(7))).toBe('pac-cookie --mode puzzle --level 7');
	});

	test.skipIf(isWindows)('quotes a path for the shell', () => {
		expect(commandToDeal(mazeSetup('menu', ['P.']), "Jo's $maze.lay")).toBe(
			String.raw`pac-cookie --mode menu --maze 'Jo'\''s $maze.lay' --seed 1`,
		);
	});
});
