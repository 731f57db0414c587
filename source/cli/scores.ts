import stringWidth from 'string-width';
import {starsOf} from '../results/par.js';
import {describeBoard, seedOf, wordResult} from '../games/describe.js';
import {optionsOf, rulesOf} from '../games/setup.js';
import type {Best} from '../results/bests.js';

/** A released format: see docs/programs.md. */
export function scoresAsJson(bests: readonly Best[]): string {
	const rows = bests.map(({setup, result, assisted, par}) => ({
		mode: setup.mode,
		seed: seedOf(setup) ?? null,
		width: setup.width,
		height: setup.height,
		board: describeBoard(setup),
		// A level or a puzzle file has no grade.
		options: seedOf(setup) === undefined ? {} : Object.fromEntries(optionsOf(setup)),
		result,
		unit: rulesOf(setup).ranking,
		assisted,
		par: par ?? null,
		stars: par ? starsOf(rulesOf(setup), result, par) : null,
	}));
	return `${JSON.stringify(rows)}\n`;
}

export function scoreTable(bests: readonly Best[]): string {
	if (bests.length === 0) return 'No personal bests yet. Win a game to set one.\n';

	const rows = [
		['Mode', 'Best', 'Play', 'Seed', 'Board', 'Par', 'Stars'],
		...bests.map(({setup, result, assisted, par}) => [
			setup.mode,
			wordResult(rulesOf(setup), result),
			assisted ? 'assisted' : 'unaided',
			String(seedOf(setup) ?? '-'),
			describeBoard(setup),
			String(par ?? '-'),
			String(par ? starsOf(rulesOf(setup), result, par) : '-'),
		]),
	];
	// A maze's name may hold wide characters.
	const widths = rows[0]!.map((_, column) =>
		rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column]!)), 0),
	);
	const pad = (cell: string, column: number) =>
		cell + ' '.repeat(widths[column]! - stringWidth(cell));
	return rows.map(row => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}
