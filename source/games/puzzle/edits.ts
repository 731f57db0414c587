import {adjacent} from '../../engine/board.js';
import {distancesFrom, unreachable} from '../../engine/distances.js';
import {type Cell, cellAt, directions, pointOf, type Size} from '../../engine/geometry.js';
import type {Random} from '../../engine/random.js';
import type {Puzzle} from '../../engine/setup.js';
import {isInsideBorder} from '../pac-cookie/ghosts.js';
import {cellsWith, gapsOf, sizeOf, startPuzzle} from './board.js';
import type {Measures} from './measures.js';

/** What goes on a board: the ghosts as letters, and how many of the cookies they may eat. */
export type Recipe = Size & {
	readonly ghosts: string;
	readonly cookies: number;
	readonly spare: number;
};

const letterAt = ({rows}: Puzzle, cell: Cell) => rows.join('')[cell]!;

function withLetter(puzzle: Puzzle, cell: Cell, letter: string): Puzzle {
	const {x, y} = pointOf(sizeOf(puzzle), cell);
	const row = puzzle.rows[y]!;
	return {...puzzle, rows: puzzle.rows.with(y, row.slice(0, x) + letter + row.slice(x + 1))};
}

const swapped = (puzzle: Puzzle, a: Cell, b: Cell) =>
	withLetter(withLetter(puzzle, a, letterAt(puzzle, b)), b, letterAt(puzzle, a));

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
	items[random(items.length)]!;

const innerCell = (size: Size, random: Random) =>
	cellAt(size, 1 + random(size.width - 2), 1 + random(size.height - 2));

function borderCell(size: Size, random: Random): Cell {
	const {x, y} = pointOf(size, innerCell(size, random));
	const sides = [
		[x, 0],
		[size.width - 1, y],
		[x, size.height - 1],
		[0, y],
	] as const;
	const side = pick(sides, random);
	return cellAt(size, side[0], side[1]);
}

/** A board with everything placed by chance. It may well have no win. */
export function scatter(recipe: Recipe, random: Random): Puzzle {
	const {width, height, ghosts, cookies, spare} = recipe;
	const rows = Array.from({length: height}, (_, y) =>
		y % (height - 1) === 0 ? 'H'.repeat(width) : `H${' '.repeat(width - 2)}H`,
	);
	let puzzle: Puzzle = {name: '', rows, target: cookies - spare};
	const walls = 'H'.repeat(((width - 2) * (height - 2)) / 4);
	for (const letter of `P${ghosts}${'*'.repeat(cookies)}${walls}`)
		puzzle = withLetter(puzzle, pick(cellsWith(puzzle, ' '), random), letter);
	puzzle = withLetter(puzzle, borderCell(recipe, random), ' ');
	return ghosts.includes('G')
		? {...puzzle, landing: pointOf(recipe, innerCell(recipe, random))}
		: puzzle;
}

/** The puzzle with one small change: a wall more or less, or something in another place. */
export function vary(puzzle: Puzzle, random: Random): Puzzle {
	const size = sizeOf(puzzle);
	const cell = innerCell(size, random);
	const kind = random(12);
	if (kind === 0) return swapped(puzzle, gapsOf(puzzle)[0]!, borderCell(size, random));
	if (kind === 1 && puzzle.landing) return {...puzzle, landing: pointOf(size, cell)};
	if (kind < 4) return swapped(puzzle, pick(cellsWith(puzzle, 'PGS*'), random), cell);
	const letter = letterAt(puzzle, cell);
	if (letter === ' ') return withLetter(puzzle, cell, 'H');
	if (letter === 'H' && kind < 9) return withLetter(puzzle, cell, ' ');
	const beside = cell + pick([-size.width, 1, size.width, -1], random);
	return swapped(
		puzzle,
		cell,
		isInsideBorder(size, pointOf(size, beside)) ? beside : innerCell(size, random),
	);
}

/** Tells the cells that the player could walk to if there were no ghosts. */
function reachOf(puzzle: Puzzle) {
	const {board, player} = startPuzzle(puzzle);
	const distances = distancesFrom(board, [player.cell]);
	const reaches = (cell: Cell) => distances[cell] !== unreachable;
	const touches = (cell: Cell) => directions.some(way => reaches(adjacent(board, cell, way)!));
	return {reaches, touches};
}

/** Whether the player can walk to the exit, and to as many cookies as the target. */
export function isOpen(puzzle: Puzzle): boolean {
	const {reaches} = reachOf(puzzle);
	return (
		reaches(gapsOf(puzzle)[0]!) && cellsWith(puzzle, '*').filter(reaches).length >= puzzle.target
	);
}

/** Walls up the floor that the player can't reach, which changes nothing but the look. */
function withoutPockets(puzzle: Puzzle): Puzzle {
	const {reaches} = reachOf(puzzle);
	const pockets = cellsWith(puzzle, ' ').filter(cell => !reaches(cell));
	return pockets.reduce((filled, cell) => withLetter(filled, cell, 'H'), puzzle);
}

/** The puzzle without the thing in one cell. */
function removals(puzzle: Puzzle, cell: Cell): Puzzle[] {
	const {name, rows, target} = withLetter(puzzle, cell, ' ');
	const letter = letterAt(puzzle, cell);
	if (letter === 'G') return [{name, rows, target}];
	if (letter !== '*') return [{...puzzle, rows}];
	// A cookie may have been one of the player's, or one of those to spare.
	const left = cellsWith({rows}, '*').length;
	const targets = [target, target - 1].filter(each => left > 0 && each >= 0 && each <= left);
	return targets.map(each => ({...puzzle, rows, target: each}));
}

/** The cells of the ghosts, the cookies, and the inner walls that the player can touch. */
export function thingsOn(puzzle: Puzzle): Cell[] {
	const size = sizeOf(puzzle);
	const {touches} = reachOf(puzzle);
	const walls = cellsWith(puzzle, 'H').filter(cell => isInsideBorder(size, pointOf(size, cell)));
	return [...cellsWith(puzzle, 'GS*'), ...walls.filter(touches)];
}

type Measure = (puzzle: Puzzle) => Measures;

/**
 * The puzzle without the thing in a cell, if that is mere decoration: without it, par and the number
 * of shortest routes are the same, no trap is gone, and the naive player does no better.
 */
export function lessDecorated(whole: Measures, cell: Cell, measure: Measure): Measures | undefined {
	return removals(whole.puzzle, cell)
		.map(measure)
		.find(
			less =>
				less.naiveChance < whole.naiveChance + 0.01 &&
				less.par === whole.par &&
				less.proof.routes === whole.proof.routes &&
				less.traps >= whole.traps,
		);
}

/** Takes the decoration out of a puzzle that can be won, for as long as it stays good. */
export function strip(
	whole: Measures,
	measure: Measure,
	isGood: (less: Measures) => boolean = () => true,
): Measures {
	// A wall in front of a pocket may matter only until the pocket is filled.
	const filled = withoutPockets(whole.puzzle);
	if (filled !== whole.puzzle) return strip(measure(filled), measure, isGood);

	for (const cell of thingsOn(whole.puzzle)) {
		const less = lessDecorated(whole, cell, measure);
		if (less && isGood(less)) return strip(less, measure, isGood);
	}

	return whole;
}
