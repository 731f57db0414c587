import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {Painter} from '../../source/terminal/painter.js';
import {styledLines} from '../helpers/styled-text.js';
import {emulator} from '../helpers/terminal.js';

const size = {columns: 50, rows: 4};

test('painting the differences leaves what writing the whole frame would', async () => {
	const line = fc.oneof(
		{weight: 5, arbitrary: styledLines(['a', 'a', ' ', ' ', '█', '\u{1CD00}'])},
		{weight: 1, arbitrary: styledLines(['a', ' ', '漢'])},
	);
	const painter = new Painter(size);
	const [painted, written] = [emulator(50, 4), emulator(50, 4)];
	for (const lines of await fc.sample(fc.array(line, {maxLength: 4}), {seed: 1, numRuns: 300})) {
		await Promise.all([
			painted.write(painter.paint(lines.join('\n'))),
			written.write(`\u001B[H\u001B[J${lines.join('\r\n')}`),
		]);
		expect(painted.cells()).toEqual(written.cells());
	}
});

test('the same frame again costs nothing, and one change costs little', () => {
	const painter = new Painter(size);
	painter.paint('one\ntwo words');
	expect(painter.paint('one\ntwo words')).toBe('');
	expect(painter.paint('one\ntwo wards')).toBe('\u001B[2;6Ha');
});

test('the last cell of the window is never written', async () => {
	const terminal = emulator(3, 2);
	await terminal.write(new Painter({columns: 3, rows: 2}).paint('abc\ndef'));
	expect(terminal.screen()).toBe('abc\nde');
});

test('an octant is one cell, so a change beside it leaves it alone', () => {
	const painter = new Painter(size);
	painter.paint('\u{1CD00}\u{1FB82}ab');
	expect(painter.paint('\u{1CD00}\u{1FB82}\u{1CDE5}b')).toBe('\u001B[1;3H\u{1CDE5}');
});
