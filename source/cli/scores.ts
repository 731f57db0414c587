import stringWidth from 'string-width';
import {starsOf} from '../results/par.js';
import {describeBoard, wordResult} from '../games/describe.js';
import {rulesOf} from '../games/setup.js';
import type {Best} from '../results/bests.js';

export function scoreTable(bests: readonly Best[]): string {
	if (bests.length === 0) return 'No personal bests yet. Win a game to set one.\n';

	const rows = [
		['Mode', 'Best', 'Play', 'Seed', 'Board', 'Par', 'Stars'],
		...bests.map(({setup, result, assisted, par}) => [
			setup.mode,
			wordResult(rulesOf(setup), result),
			assisted ? 'assisted' : 'unaided',
			String(setup.seed),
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
