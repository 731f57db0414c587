export function percentile(values: readonly number[], share: number): number {
	const sorted = values.toSorted((a, b) => a - b);
	return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]!;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const mean = (values: readonly number[]): number =>
	values.reduce((sum, value) => sum + value, 0) / values.length;

/** A measurement beside what it must reach. A row with no target only informs. */
export type Row = {figure: string; measured: string; target?: string; met?: boolean};

/** Prints a Markdown table, ready for the docs. A missed target fails the run. */
export function report(title: string, rows: readonly Row[]): void {
	console.log(`\n### ${title}\n\n| Figure | Measured | Target |\n|---|---|---|`);
	for (const {figure, measured, target = '', met = true} of rows) {
		console.log(`| ${figure} | ${measured} | ${target}${met ? '' : ' **missed**'} |`);
		if (!met) process.exitCode = 1;
	}
}

export const ms = (milliseconds: number): string =>
	`${milliseconds.toFixed(Math.abs(milliseconds) < 20 ? 1 : 0)} ms`;
