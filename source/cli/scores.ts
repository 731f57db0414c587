import {describeBoard, rulesOf} from '../games/setup.js';
import {type Best, wordResult} from '../storage/bests.js';

export function scoreTable(bests: readonly Best[]): string {
	if (bests.length === 0) return 'No personal bests yet. Win a game to set one.\n';

	// The board is last: a maze's name may be of any width.
	const rows = [
		['Mode', 'Best', 'Play', 'Seed', 'Board'],
		...bests.map(({setup, result, assisted}) => [
			setup.mode,
			wordResult(rulesOf(setup), result),
			assisted ? 'assisted' : 'unaided',
			String(setup.seed),
			describeBoard(setup),
		]),
	];
	const widths = rows[0]!.map((_, column) =>
		rows.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
	);
	const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column]!));
	return rows.map(row => `${line(row).join('  ').trimEnd()}\n`).join('');
}
