import {writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {puzzleFault} from '../../source/games/puzzle/index.js';
import {readPuzzle} from '../../source/mazes/read-puzzle.js';
import {temporaryFolder} from '../helpers/home.js';

function read(text) {
	const file = path.join(temporaryFolder(), 'mine.txt');
	writeFileSync(file, text);
	return readPuzzle(file);
}

const clean = `Target: 1
Landing: column 3, row 2
H H H H H
H P * G H
H * S    
H H H H H
`;
const puzzle = {
	name: 'mine.txt',
	rows: ['HHHHH', 'HP*GH', 'H*S  ', 'HHHHH'],
	target: 1,
	landing: {x: 2, y: 1},
};

test.each([
	['as it is', clean],
	['without trailing spaces', clean.replaceAll(/ +$/gm, '')],
	['with more of them', clean.replaceAll('\n', ' \t \n')],
	['with a BOM and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
	['in lower case', clean.toLowerCase()],
	['in upper case', clean.toUpperCase()],
	['with blank lines, as plain mode prints it', `\n${clean.replaceAll('\n', '\n\n')}`],
	['indented', clean.replaceAll(/^/gm, '\t  ')],
	['with no-break spaces', clean.replaceAll(' ', '\u00A0')],
	['with no space between cells', `Target:1\nLanding:column 3 row 2\n${puzzle.rows.join('\n')}`],
	['with its target last', `${clean.replace('Target: 1', '')}Target: 1`],
])('a puzzle is read %s', (_, text) => {
	expect(read(text)).toStrictEqual(puzzle);
});

test('the target is every cookie unless it is given, and the exit may hold one', () => {
	expect(read('H H H H\n* P * H\nH H H H')).toMatchObject({
		target: 2,
		rows: ['HHHH', '*P*H', 'HHHH'],
	});
});

test.each([
	[clean, '', 'txt: it has no board'],
	['P', ' ', 'txt: it has no player, P'],
	['S', 'P', 'line 5, column 5: it has a second player'],
	['S', 'G', 'line 5, column 5: it has a second Ghost'],
	['* S  ', 'S S S', 'line 5, column 7: it has more than 3 ghosts'],
	[/\*/g, ' ', 'txt: it has no cookie, *'],
	['S', '#', 'line 5, column 5: "#" is not one of H, *, P, G, S and space'],
	['S', '\u001B', 'line 5, column 5: "\\u001b" is not one of'],
	['* S', '*\tS', 'line 5, column 4: use spaces between cells, not tabs'],
	['H P', 'HP ', 'line 4, column 2: this is out of line with the first row'],
	['G H', 'G H H', 'line 4, column 11: this row has 6 cells, and the first has 5'],
	['S    ', 'S   H', 'txt: it has no exit, which is a gap in the border'],
	['G H', 'G', 'line 5, column 9: the border has a second gap, after the one in column 5, row 2'],
	['S    ', '    S', 'line 5, column 9: a piece stands in the border'],
	[/H\n$/, '', 'line 6, column 9: a corner is not a wall'],
	['Target: 1', 'Target: 3', 'line 1: the target is 3, but it has 2 cookies'],
	['Target: 1', 'Target one', 'line 1: write the target like "Target: 3"'],
	['Target: 1', 'Target: 1\nTarget: 2', 'line 2: it gives the target twice'],
	['Target: 1', 'Par: 9', 'line 1: only Target and Landing may stand beside the board'],
	['Target: 1', 'My puzzle', 'line 1: only Target and Landing may stand beside the board'],
	['Target: 1', '```', 'line 1: only Target and Landing may stand beside the board'],
	['column 3, row 2', '3, 2', 'line 2: write the landing like "Landing: column 4, row 2"'],
	['column 3', 'column 5', 'line 2: the landing cell must be inside the border, in columns 2 to 4'],
	[/Landing.*/, '', 'line 4, column 7: the Ghost needs a line such as "Landing:'],
	['G', ' ', 'line 2: it has a landing cell but no Ghost'],
	[/$/, 'H H H H H\n'.repeat(17), 'txt: it is 5x21, and a puzzle is from 4x3 to 20x20'],
])('%s changed to %j is refused with its place and cause', (from, to, message) => {
	expect(() => read(clean.replace(from, to))).toThrow(message);
});

test('a stored puzzle is checked by the same rules', () => {
	expect(puzzleFault(puzzle)).toBeUndefined();
	expect(puzzleFault({...puzzle, rows: []})).toBe('it has no board');
	expect(puzzleFault({...puzzle, target: 0.5})).toMatch('target');
	expect(puzzleFault({...puzzle, landing: {x: 1.5, y: 1}})).toMatch('landing');
});
