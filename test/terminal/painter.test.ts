import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Painter} from '../../source/terminal/fast/painter.js';
import {styledLines} from '../helpers/styled-text.js';
import {emulator} from '../helpers/terminal.js';

const size = {columns: 50, rows: 4};

test.each([false, true])(
	'painting the differences leaves what writing the whole frame would: %#',
	async isAnimated => {
		const line = fc.oneof(
			{weight: 5, arbitrary: styledLines(['a', 'a', ' ', ' ', '█'])},
			{weight: 1, arbitrary: styledLines(['a', ' ', '漢'])},
		);
		const painter = new Painter(size);
		const [painted, written] = [emulator(50, 4), emulator(50, 4)];
		for (const lines of fc.sample(fc.array(line, {maxLength: 4}), {seed: 1, numRuns: 300})) {
			await Promise.all([
				painted.write(painter.paint(lines.join('\n'), isAnimated)),
				written.write(`\u001B[H\u001B[J${lines.join('\r\n')}`),
			]);
			expect(painted.cells()).toEqual(written.cells());
		}
	},
);

test('the same frame again costs nothing, and one change costs little', () => {
	const painter = new Painter(size);
	painter.paint('one\ntwo words');
	expect(painter.paint('one\ntwo words')).toBe('');
	expect(painter.paint('one\ntwo wards')).toBe('\u001B[4Da');
});

test('the last cell of the window is never written', async () => {
	const terminal = emulator(3, 2);
	await terminal.write(new Painter({columns: 3, rows: 2}).paint('abc\ndef'));
	expect(terminal.screen()).toBe('abc\nde');
});

test('a sprite on a background takes no new colours to move', () => {
	const painter = new Painter(size);
	const [black, red] = ['\u001B[48;5;16m', '\u001B[48;5;196m'];
	const frameAt = x =>
		`${black}${' '.repeat(x)}\u001B[38;5;196m▄${red}  ${black}${' '.repeat(9 - x)}\u001B[m`;
	for (const x of [0, 1, 2]) painter.paint(frameAt(x), true);
	expect(painter.paint(frameAt(3), true)).not.toContain('8;5;');
});
