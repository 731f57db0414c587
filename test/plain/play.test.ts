import {Writable} from 'node:stream';
import {describe, expect, test, vi} from 'vitest';
import {linesOf} from '../../source/plain/input.js';
import {playPlain} from '../../source/plain/play.js';
import {Printer} from '../../source/plain/printer.js';
import {typed} from '../helpers/binary.js';
import {gameOf, handout, handoutLoss, handoutWin, smallMenu} from '../helpers/games.js';

/** What plain mode prints, when its input arrives in these chunks. */
async function transcriptOf(setup, chunks, isTyped = false) {
	let text = '';
	const stream = new Writable({
		write(chunk, _, done) {
			text += chunk;
			done();
		},
	});
	const input = linesOf([chunks].flat());
	await playPlain(gameOf(setup), {input, printer: new Printer(stream), isTyped});
	return text;
}

const menu = '1: Menu\n2: Turn Left\n3: Turn Right\n4: Move\n5: Exit\n\n';
/** One row, with its cookie in the second cell. */
const row = {mode: 'menu', width: 13, height: 1, seed: 7};
const grid = start => `${start}${' .'.repeat(11)}\n\n`;
const ask = 'Enter a command: ';
const askMove = 'How do you want to move? (u/d/l/r): ';

describe('the menu game', () => {
	test('shows the grid after each command, the menu when it is due, and both averages', async () => {
		expect(await transcriptOf(row, typed('4162245'))).toBe(
			[
				`${menu}${grid('> O')}`,
				`4\n\nBlocked!\n\n${grid('> O')}`,
				`1\n\n${menu}${grid('> O')}`,
				`6\n\nInvalid command: enter a number from 1 to 5.\n\n${menu}${grid('> O')}`,
				`2\n\n${grid('^ O')}`,
				`2\n\n${grid('< O')}`,
				`4\n\nCookie eaten!\nAll cookies eaten!\n\n${grid('  <')}`,
				'5\n\nTotal moves: 2\nCookies eaten: 1\nAverage moves per cookie: 2.00\n' +
					'Total commands: 6\nAverage commands per cookie: 6.00\n',
			].join(ask),
		);
	});

	test.each([['5\n4\n'], ['Exit\n'], ['QUIT\n'], [''], ['undo\nredo\nhint\nnonsense\n']])(
		'counts only Exit in %j',
		async input => {
			expect(await transcriptOf(row, input)).toMatch(
				/\n\nTotal moves: 0\nCookies eaten: 0\n.* n\/a\nTotal commands: 1\n.* n\/a\n$/,
			);
		},
	);

	test("takes a command's name for its number", async () => {
		const unechoed = async lines => (await transcriptOf(row, typed(lines))).split(/command: .*/);
		expect(await unechoed(['Menu', 'TURN  left', 'turn\tRight', 'move'])).toEqual(
			await unechoed('1234'),
		);
	});

	test('rolls its counters back on undo, and forth on redo', async () => {
		const text = await transcriptOf(row, typed([...'224', 'undo', 'undo', 'redo']));
		expect(text).toContain(`undo\n\nUndone.\n\n${grid('< O')}`);
		expect(text).toContain(`redo\n\nRedone.\n\n${grid('< O')}`);
		expect(text).toMatch(/Total moves: 0\nCookies eaten: 0\n.*\nTotal commands: 3\n/);
	});
});

describe('untidy input', () => {
	test.each([
		['CRLF', 'd\r\nr\r\n'],
		['CR alone', 'd\rr\r'],
		['a BOM', '\uFEFFd\nr\n'],
		['padding and blank lines', '\n \t d \n\n  \nr\u00A0\n'],
		['no last line break', 'd\nr'],
		['lines that arrive in pieces', [' ', 'd', ' \r', '\nr', '\n']],
		['a line of 1,000 characters', `${'d'.padStart(1000)}\nr\n`],
	])('%s makes no difference', async (_, input) => {
		expect(await transcriptOf(handout, input)).toBe(await transcriptOf(handout, 'd\nr\n'));
	});

	test('capitals are echoed as they were typed', async () => {
		expect(await transcriptOf(handout, 'D\n')).toContain(`${askMove}D\nScore: 1\n`);
	});

	test.each(['dd', 'up', '4', '5', '.', 'constructor', 'd'.padStart(1001), 'd'.padEnd(5000)])(
		'%# is one invalid move, and nothing more',
		async line => {
			const text = await transcriptOf(handout, `${line}\n`);
			expect(text.match(/Invalid move!\nScore: 0\n/g)).toHaveLength(1);
		},
	);

	test('control codes are echoed harmlessly', async () => {
		expect(await transcriptOf(handout, '\u001B[A\0\u202E\n')).toContain(
			`${String.raw`\u001b[A\u0000\u202e`}\nInvalid move!`,
		);
	});

	test('an endless line is never held whole', async () => {
		const chunks = [...Array.from({length: 1000}, () => 'x'.repeat(600)), '\nd'];
		const lines = [];
		for await (const batch of linesOf(chunks)) lines.push(...batch);
		expect(lines).toEqual(['x'.repeat(1001), 'd']);
	});
});

describe('Pac-Cookie', () => {
	test.each([
		['quit', 'd\nquit\nd\n', `${askMove}quit\nFinal score: 1\n`],
		['the end of input', 'd\n', `${askMove}\nFinal score: 1\n`],
		['a loss', typed(`${handoutLoss}dd`), 'H H\n\nYou lose!\n'],
		['a win', typed([...handoutWin, 'undo']), 'H\n\nCongratulations! You win!\nFinal score: 40\n'],
	])('ends at %s', async (_, input, ending) => {
		expect((await transcriptOf(handout, input)).slice(-ending.length)).toBe(ending);
	});

	test('goes on if the line after a loss is undo', async () => {
		const text = await transcriptOf(handout, typed([...handoutLoss, '', 'undo', 'd']));
		expect(text).toContain(`You lose!\n${askMove}undo\nUndone.\nScore: 6\n`);
		expect(text).toMatch(/Final score: 7\n$/);
	});
});

describe('at a terminal', () => {
	test('nothing is echoed, and an empty line asks again', async () => {
		expect(await transcriptOf(handout, '\nd\n', true)).toContain(`${askMove}${askMove}Score: 1\n`);
	});

	test('a loss offers undo, and Enter declines', async () => {
		const offer = 'You lose!\nType undo to take that back, or press Enter to leave: ';
		const after = async lines => transcriptOf(handout, typed([...handoutLoss, ...lines]), true);
		expect(await after(['undo'])).toContain(`${offer}Undone.\n`);
		expect((await after(['', 'undo'])).slice(-offer.length)).toBe(offer);
	});
});

test.each([
	[smallMenu, ['hint'], 'Hint: down (2, 4). The shortest win takes 7 moves.'],
	[smallMenu, ['hint', '2', '4', 'hint'], 'The shortest win takes 6 moves.'],
	[row, [...'224', 'hint'], 'No cookie is left to eat.'],
	[{...handout, width: 7, height: 7}, ['hint'], /hint\nHint: (\w)\w+ \(\1\)\. .* \d+ moves\./],
	[{mode: 'arcade', width: 15, height: 11, seed: 1}, ['hint'], 'Arcade has no hint'],
	[handout, ['undo'], 'undo\nNothing to undo.\nScore: 0\n'],
	[handout, ['redo'], 'redo\nNothing to redo.\nScore: 0\n'],
])('the words of every mode: %# %j', async (setup, lines, answer) => {
	expect(await transcriptOf(setup, typed(lines))).toMatch(answer);
});

test('a slow reader holds the game back, so output never piles up', async () => {
	const waiting = [];
	let isSlow = true;
	const stream = new Writable({
		write: (_chunk, _, done) => (isSlow ? waiting.push(done) : done()),
	});
	const onChange = vi.fn();
	const options = {input: [[...'2'.repeat(5000)]], printer: new Printer(stream), onChange};
	const game = playPlain(gameOf(smallMenu), options);
	await vi.waitFor(() => expect(waiting).toHaveLength(1));
	waiting.pop()();
	await vi.waitFor(() => expect(waiting).toHaveLength(1));
	expect(stream.writableLength).toBeLessThan(70_000);
	expect(onChange.mock.calls.length).toBeLessThan(1000);

	isSlow = false;
	waiting.pop()();
	await game;
	expect(onChange).toHaveBeenCalledTimes(5000);
});
