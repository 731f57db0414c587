/** Asks a terminal for its name and version. Many give no answer. */
export const nameQuestion = '\u001B[>0q';

/**
 * The first major and minor version of each terminal that draws octants itself, with no font.
 * VTE gives its version as one number, so 0.78.0 is 7800.
 */
const firstVersions = new Map<string, [major: number, minor: number]>([
	['vte', [7800, 0]],
	['kitty', [0, 40]],
	['foot', [1, 20]],
	['ghostty', [1, 2]],
]);

/** Whether a report is the answer to that question, from a terminal known to draw octants. */
export function drawsOctants(report: string): boolean {
	const [, name = '', major, minor = 0] = /^\x1BP>\|(\w+)[ (](\d+)(?:\.(\d+))?/.exec(report) ?? [];
	const first = firstVersions.get(name.toLowerCase());
	return first !== undefined && (Number(major) - first[0] || Number(minor) - first[1]) >= 0;
}
