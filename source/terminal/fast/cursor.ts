/** A cell of the window, from (0, 0) at the top left. */
export type Position = {readonly x: number; readonly y: number};

/** Some steps one way: a short code for each, or one sequence for all, whichever is shorter. */
function steps(count: number, letter: string, each?: string): string {
	if (each && each.length * count < 4) return each.repeat(count);
	return `\u001B[${count === 1 ? '' : count}${letter}`;
}

const across: string[] = [];
const down: string[] = [];

/** The tables hold even and odd places for the two ways. */
const acrossBy = (count: number) =>
	count > 0
		? (across[count * 2] ??= steps(count, 'C'))
		: (across[-count * 2 + 1] ??= steps(-count, 'D', '\b'));
const downBy = (count: number) =>
	count >= 0
		? (down[count * 2] ??= steps(count, 'B', '\u001BD'))
		: (down[-count * 2 + 1] ??= steps(-count, 'A', '\u001BM'));

const absoluteLength = 8;

/** About how many bytes `cursorMove` takes. */
export const cursorCost = (from: Position | undefined, {x, y}: Position): number =>
	from
		? Math.min(absoluteLength, downBy(y - from.y).length + acrossBy(x - from.x).length)
		: absoluteLength;

/** The shortest way to move the cursor, which may be nowhere known. */
export function cursorMove(from: Position | undefined, to: Position): string {
	if (from && cursorCost(from, to) < absoluteLength)
		return downBy(to.y - from.y) + acrossBy(to.x - from.x);
	return `\u001B[${to.y + 1};${to.x + 1}H`;
}
