import type {Point} from '../../engine/geometry.js';
import type {Puzzle} from '../../engine/setup.js';
import {cellsWith, faultOf, wordPoint} from './board.js';

/** What is wrong with a puzzle's text, and where. Places count from 1, as editors count them. */
export type Misreading = {
	readonly cause: string;
	readonly place?: {readonly line: number; readonly column?: number};
};

type Line = {readonly text: string; readonly number: number};

const fieldForms = {
	target: {pattern: /^target\s*:\s*(\d{1,9})$/i, example: 'Target: 3'},
	landing: {
		pattern: /^landing\s*:\s*column\s*(\d{1,9})[\s,]*row\s*(\d{1,9})$/i,
		example: 'Landing: column 4, row 2',
	},
};
type Field = keyof typeof fieldForms;
type Fields = Partial<Record<Field, {readonly line: number; readonly values: number[]}>>;

/** The lines that go above a board, in a file and in plain mode alike. */
export const fieldLines = (target: number, landing: Point | undefined): string[] => [
	`Target: ${target}`,
	...(landing ? [`Landing: ${wordPoint(landing)}`] : []),
];

export const writePuzzle = ({rows, target, landing}: Puzzle): string =>
	[...fieldLines(target, landing), ...rows.map(row => row.split('').join(' ').trimEnd())].join(
		'\n',
	);

/** Other lines have characters that no board has. One alone is more likely a slip in a row. */
const isField = ({text}: Line) => /:|[a-fi-oqrt-z`]{2}/i.test(text);

function parseFields(lines: readonly Line[]): Fields | Misreading {
	const fields: Fields = {};
	for (const {text, number: line} of lines) {
		const name = /target|landing/.exec(text.toLowerCase())?.[0] as Field | undefined;
		if (!name) return {cause: 'only Target and Landing may stand beside the board', place: {line}};
		if (fields[name]) return {cause: `it gives the ${name} twice`, place: {line}};
		const {pattern, example} = fieldForms[name];
		const match = pattern.exec(text.trim());
		if (!match) return {cause: `write the ${name} like "${example}"`, place: {line}};
		fields[name] = {line, values: match.slice(1).map(Number)};
	}

	return fields;
}

/** The rows at one letter a cell, and the column of the text in which a cell of a row stands. */
function parseRows(
	lines: readonly Line[],
): {rows: string[]; columnOf(x: number): number} | Misreading {
	// The first row starts with a corner, and shows the spacing, since it is nearly all wall.
	const first = lines[0]?.text ?? '';
	const indent = first.search(/\S/);
	const pitch = /\S\S/.test(first) ? 1 : 2;
	const isCell = (index: number) => index >= indent && (index - indent) % pitch === 0;

	const rows: string[] = [];
	for (const {text, number: line} of lines) {
		const refuse = (cause: string, index: number) => ({cause, place: {line, column: index + 1}});
		const tab = text.indexOf('\t', indent);
		if (tab !== -1) return refuse('use spaces between cells, not tabs', tab);
		const letters = text.replaceAll(/\s/g, ' ').split('');
		const stray = letters.findIndex((letter, index) => letter !== ' ' && !isCell(index));
		if (stray !== -1) return refuse('this is out of line with the first row', stray);

		const row = letters.filter((_, index) => isCell(index)).join('');
		// An exit on the right is a space at the end of a line, which editors strip.
		rows.push(
			row.replaceAll(/[hpgs]/g, letter => letter.toUpperCase()).padEnd(rows[0]?.length ?? 0),
		);
	}

	return {rows, columnOf: x => indent + x * pitch + 1};
}

/** Reads a board in the handout's letters, with or without a space between cells. */
export function parsePuzzle(name: string, source: string): Puzzle | Misreading {
	const lines = source
		.split(/\r\n?|\n/)
		.map((text, index) => ({text: text.trimEnd(), number: index + 1}))
		.filter(({text}) => text !== '');
	const fields = parseFields(lines.filter(isField));
	if ('cause' in fields) return fields;
	const board = lines.filter(line => !isField(line));
	const grid = parseRows(board);
	if ('cause' in grid) return grid;

	const {rows, columnOf} = grid;
	const [column, row] = fields.landing?.values ?? [];
	const puzzle: Puzzle = {
		name,
		rows,
		target: fields.target?.values[0] ?? cellsWith({rows}, '*').length,
		...(fields.landing && {landing: {x: column! - 1, y: row! - 1}}),
	};
	const fault = faultOf(puzzle);
	if (!fault) return puzzle;

	const {cause, at} = fault;
	if (at === undefined) return {cause};
	if (typeof at === 'string') return {cause, place: {line: fields[at]!.line}};
	return {cause, place: {line: board[at.y]!.number, column: columnOf(at.x)}};
}
