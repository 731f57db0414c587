import type {Point} from '../../engine/geometry.js';
import type {Puzzle} from '../../engine/setup.js';
import {cellsWith, faultOf} from './board.js';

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
	...(landing ? [`Landing: column ${landing.x + 1}, row ${landing.y + 1}`] : []),
];

export const writePuzzle = ({rows, target, landing}: Puzzle): string =>
	[...fieldLines(target, landing), ...rows.map(row => row.split('').join(' ').trimEnd())].join(
		'\n',
	);

const isField = ({text}: Line) => /:|^\s*(target|landing)/i.test(text);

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

/** Reads a board in the handout's letters, with or without a space between cells. */
export function parsePuzzle(name: string, source: string): Puzzle | Misreading {
	const lines = source
		.split(/\r\n?|\n/)
		.map((text, index) => ({text: text.trimEnd(), number: index + 1}))
		.filter(({text}) => text !== '');
	const fields = parseFields(lines.filter(isField));
	if ('cause' in fields) return fields;

	const board = lines.filter(line => !isField(line));
	// The first row starts with a corner, and shows the spacing, since it is nearly all wall.
	const indent = board[0]?.text.search(/\S/) ?? 0;
	const pitch = /\S\S/.test(board[0]?.text ?? '') ? 1 : 2;
	const rows: string[] = [];
	for (const {text, number: line} of board) {
		const stray = text
			.split('')
			.findIndex(
				(letter, index) =>
					letter.trim() !== '' && (index < indent || (index - indent) % pitch !== 0),
			);
		if (stray !== -1)
			return {cause: 'this is out of line with the first row', place: {line, column: stray + 1}};
		const cells = text
			.slice(indent)
			.split('')
			.filter((_, index) => index % pitch === 0);
		const row = cells.join('').replaceAll(/[hpgs]/g, letter => letter.toUpperCase());
		// An exit on the right is a space at the end of a line, which editors strip.
		rows.push(row.padEnd(rows[0]?.length ?? 0));
	}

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
	return {cause, place: {line: board[at.y]!.number, column: indent + at.x * pitch + 1}};
}
