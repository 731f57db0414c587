import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import * as fc from 'fast-check';
import {afterAll, describe, expect, test, vi} from 'vitest';
import {Failure} from '../../source/failure.js';
import {mazeFault} from '../../source/mazes/check.js';
import {readMaze} from '../../source/mazes/read-maze.js';

const folder = mkdtempSync(join(tmpdir(), 'maze-'));
afterAll(() => rmSync(folder, {recursive: true}));

function read(name, text, warn = () => {}) {
	writeFileSync(join(folder, name), text);
	return readMaze(join(folder, name), warn);
}

const layRows = ['%%%%%%%', '%P. o %', ' .%%%. ', '%. G .%', '%%%%%%%'];
const lay = `${layRows.join('\n')}\n`;

const wall = '%'.repeat(28);
const datRows = ['%P.o -GGGG'.padEnd(28, '%'), ...Array(28).fill(wall)];
const dat = `1 9 2 3 0 4 5 6 7 8${' 1'.repeat(18)}\n${`1${' 1'.repeat(27)}\n`.repeat(28)}7\n`;

describe.each([
	['lay', lay, layRows],
	['dat', dat, datRows],
])('a .%s file', (extension, text, rows) => {
	const name = `maze.${extension}`;

	test.each([
		['as it is', name, text],
		['with CRLF', name, text.replaceAll('\n', '\r\n')],
		['with a BOM', name, `\uFEFF${text}`],
		['with blank lines around', name, `\n \n${text}\n\t\n`],
		['with no final newline', name, text.trimEnd()],
		['with spaces added', name, text.replaceAll('\n', '  \n')],
		['with spaces stripped', name, text.replaceAll(' \n', '\n')],
		['with an upper-case extension', name.toUpperCase(), text],
		['with another extension', 'maze.txt', text],
	])('loads %s', (_, file, content) => {
		expect(read(file, content)).toEqual({name: file, rows});
	});

	test('is refused wherever it is cut off', () => {
		const {length} = text.trimEnd();
		for (let cut = 0; cut < length; cut += Math.ceil(length / 100)) {
			expect(() => read(name, text.slice(0, cut))).toThrow(/empty|cut off|no player/);
		}
	});

	test('gives a sound maze or a one-line failure, however it is damaged', async () => {
		const insert = fc.oneof(fc.constantFrom(...'%.oPG19 \n\r'), fc.string({unit: 'binary'}));
		const edit = fc.tuple(fc.nat(text.length), fc.nat(2), insert);
		const property = fc.property(fc.array(edit, {maxLength: 3}), edits => {
			const damaged = edits.reduce(
				(result, [at, cut, added]) => result.slice(0, at) + added + result.slice(at + cut),
				text,
			);
			let maze;
			try {
				maze = read(name, damaged);
			} catch (error) {
				expect(error).toBeInstanceOf(Failure);
				expect(error.message).toMatch(/^Can't use the maze \P{Cc}+\.$/u);
				return;
			}

			expect(mazeFault(maze.rows)).toBeUndefined();
		});
		await fc.assert(property, {seed: 1, numRuns: 400});
	});
});

test.each([
	['numbered ghosts', 'P1234', ['PGGGG']],
	['1 for the player, if it has no P', '%%%%%%\n%1..2%\n%%%%%%', ['%%%%%%', '%P..G%', '%%%%%%']],
	['any other digit for a ghost', '%15..620%', ['%PG..GGG%']],
	['# for a wall', '#####\n#P..#\n#####', ['%%%%%', '%P..%', '%%%%%']],
	['one wall too many', '%%%%\n%P.%\n%%%%%', ['%%%%', '%P.%', '%%%%']],
	['a sealed ghost', '%%%%%%\n%P.%G%\n%%%%%%', ['%%%%%%', '%P.%G%', '%%%%%%']],
	['a dot reached by wrapping', 'P%.', ['P%.']],
	['ragged rows and no border', '.\nP..\n..', ['.  ', 'P..', '.. ']],
])('a layout may have %s', (_, text, rows) => {
	expect(read('a.lay', text).rows).toEqual(rows);
});

test.each([
	['a.lay', ' \n\n', 'a.lay: it is empty.'],
	['a.lay', '%..%', 'a.lay: it has no player.'],
	['a.lay', '\n\nP.\n.P', 'a.lay, line 4, column 2: it has a second player.'],
	['a.lay', 'P.x', 'line 1, column 3: unknown character "x"; a layout has'],
	['a.lay', 'P\t.', 'line 1, column 2: unknown character "\\u0009" (U+0009)'],
	['a.lay', '%1.1%', 'line 1, column 4: it has a second player.'],
	['a.lay', 'P.\n\n..', 'line 2: an empty line splits it.'],
	['a.lay', '%%%%\n%P.%\n', 'line 2, column 2: it looks cut off'],
	['a.lay', 'P'.padEnd(1001, '.'), 'it is 1001x1, and the largest maze is 1000x1000.'],
	['a.lay', 'P'.padEnd(50_000, '.') + '\n.'.repeat(49_999), 'it is 50000x50000'],
	['a.lay', ' '.repeat(4_000_001), 'larger than the limit of 4 MB'],
	['a.dat', dat.replace('9', '0'), 'a.dat: it has no player.'],
	['a.dat', `\n${dat.replace(' 0', '\n  9')}`, 'line 3, column 3: it has a second player.'],
	['a.dat', dat.replace('3', '12'), 'line 1, column 7: unknown cell "12"'],
	['a.dat', dat.replace(/7\n$/, ''), 'it is cut off after 812 of 813 numbers'],
	['a.dat', '1 1 1', 'line 1, column 5: it is cut off after 3 of 813 numbers'],
	['a.dat', dat.replace(/7\n$/, 'end'), 'line 30, column 1: "end" is no level number.'],
	['a.dat', `${dat}1`, 'line 31, column 1: it goes on after'],
])('fault %# names its cause and place', (name, text, message) => {
	expect(() => read(name, text)).toThrow(message);
});

test.each([
	[
		'a.txt',
		'%%%%%%\n%P.%.%\n%%%%%%',
		1,
		'%P.% %',
		"1 dot that can't be reached, at line 2, column 5 of a.txt",
	],
	[
		'a.lay',
		'P%o.%',
		0,
		'P%  %',
		"2 dots that can't be reached, the first at line 1, column 3 of a.lay",
	],
	[
		'a.dat',
		dat.replace('5', '2'),
		0,
		'%P.o - GGG',
		"1 dot that can't be reached, at line 1, column 13 of a.dat",
	],
])(
	"%s plays without the dots that can't be reached, and says so: %#",
	(name, text, y, row, words) => {
		const warn = vi.fn();
		expect(read(name, text, warn).rows[y]).toContain(row);
		expect(warn.mock.calls).toEqual([[`Left out ${words}.`]]);
	},
);

test('the largest maze loads', () => {
	const rows = ['P'.padEnd(1000, '.'), ...Array(999).fill('.'.repeat(1000))];
	expect(read('large.lay', rows.join('\r\n')).rows).toEqual(rows);
});

test('a long name is cut between characters', () => {
	expect(read(`${'a'.repeat(39)}😀.lay`, 'P').name).toBe('a'.repeat(39));
});

test.each([
	[[], {cause: 'it is empty'}],
	[[''], {cause: 'it is empty'}],
	[['P.', '.'], {cause: 'its rows differ in length', y: 1}],
	[['P1'], {cause: 'unknown character "1"', x: 1, y: 0}],
	[['P-G'], undefined],
])('the stored rows %j are checked too', (rows, fault) => {
	expect(mazeFault(rows)).toEqual(fault);
});

test('a layout with only scattered walls in its first row needs no wall in its last', () => {
	expect(read('a.lay', '%%P.\n....').rows).toEqual(['%%P.', '....']);
});
