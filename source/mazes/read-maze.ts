import {basename, extname} from 'node:path';
import type {Maze} from '../engine/maze.js';
import {plural} from '../engine/text.js';
import {Failure, printable} from '../failure.js';
import {megabyte, readText} from '../files.js';
import {mazeFault, strandedDots} from './check.js';
import {readDat} from './dat.js';
import {readLay} from './lay.js';
import type {TextFault} from './parsed.js';

/** The largest maze takes one megabyte. The rest is room for padding. */
const largestFile = 4 * megabyte;
const longestName = 40;

function readerFor(path: string, text: string) {
	const extension = extname(path).toLowerCase();
	if (extension === '.lay') return readLay;
	if (extension === '.dat') return readDat;
	// Every layout has more than digits, so a file of nothing but numbers can't be one.
	return /[^\d\s]/.test(text) ? readLay : readDat;
}

export function failure(path: string, {cause, place}: TextFault, kind = 'maze'): Failure {
	const line = place ? `, line ${place.line}` : '';
	const column = place?.column ? `, column ${place.column}` : '';
	return new Failure(`Can't use the ${kind} ${path}${line}${column}: ${cause}.`);
}

/** A file's name, cut short. If that halves a character of two code units, the half is dropped. */
export const nameOf = (path: string) =>
	printable(basename(path))
		.slice(0, longestName)
		.replace(/\p{Surrogate}$/u, '');

/**
 * Reads a Berkeley `.lay` or a pacman4console `.dat` file, or throws a `Failure`. Dots that can't
 * be reached are left out, and `warn` hears of it.
 */
export function readMaze(path: string, warn: (message: string) => void): Maze {
	const text = readText(path, largestFile);
	if (text.trim() === '') throw failure(path, {cause: 'it is empty'});

	const reading = readerFor(path, text)(text.split(/\r\n?|\n/));
	if ('cause' in reading) throw failure(path, reading);

	const fault = mazeFault(reading.rows);
	if (fault) {
		const {cause, x = 0, y} = fault;
		throw failure(path, {cause, place: y === undefined ? undefined : reading.placeOf(x, y)});
	}

	const stranded = strandedDots(reading.rows);
	const name = nameOf(path);
	if (stranded.length === 0) return {name, rows: reading.rows};

	const cells = reading.rows.map(row => row.split(''));
	for (const {x, y} of stranded) cells[y]![x] = ' ';
	const {line, column} = reading.placeOf(stranded[0]!.x, stranded[0]!.y);
	const where = `${stranded.length > 1 ? 'the first ' : ''}at line ${line}, column ${column} of ${name}`;
	warn(`Left out ${plural(stranded.length, 'dot')} that can't be reached, ${where}.`);
	return {name, rows: cells.map(row => row.join(''))};
}
