/** A cell of the window, from (0, 0) at the top left. */
export type Position = {readonly x: number; readonly y: number};

/** Some steps one way: a short code for each, or one sequence for all, whichever is shorter. */
function steps(count: number, letter: string, each?: string): string {
	if (count <= 0) return '';
	if (each && each.length * count < 4) return each.repeat(count);
	return `\u001B[${count === 1 ? '' : count}${letter}`;
}

/** The shortest way to move the cursor, which may be nowhere known. */
export function cursorMove(from: Position | undefined, {x, y}: Position): string {
	const absolute = `\u001B[${y + 1};${x + 1}H`;
	if (!from) return absolute;
	const relative =
		steps(from.y - y, 'A', '\u001BM') +
		steps(y - from.y, 'B', '\u001BD') +
		steps(x - from.x, 'C') +
		steps(from.x - x, 'D', '\b');
	return relative.length < absolute.length ? relative : absolute;
}
