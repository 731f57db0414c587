import {type Board, isCookie} from './board.js';
import {type Cell, cellAt, pointOf, type Size} from './geometry.js';

/** A leaf is the bits of 32 cells; a branch has up to 32 children. */
type Trie = number | readonly Trie[];

/**
 * An immutable set of cells. A change copies one path of the trie, at most three short arrays, so
 * keeping old states costs next to nothing even on a million cells.
 */
export type CellSet = {
	readonly count: number;
	readonly root: Trie;
	/** How far to shift a cell to get its place in the root. */
	readonly shift: number;
};

function fromWords(words: number[], count: number): CellSet {
	let level: Trie[] = words;
	let shift = 5;
	for (; level.length > 32; shift += 5) {
		const children = level;
		level = Array.from({length: Math.ceil(children.length / 32)}, (_, index) =>
			children.slice(index * 32, index * 32 + 32),
		);
	}

	return {count, root: level, shift};
}

const blankWords = ({width, height}: Size): number[] =>
	Array.from(new Int32Array(Math.ceil((width * height) / 32)));

export const noCells = (size: Size): CellSet => fromWords(blankWords(size), 0);

/** Every cell that was dealt a cookie, plain or power. */
export function cookiesOn(board: Board): CellSet {
	const {tiles} = board;
	const words = blankWords(board);
	let count = 0;
	for (let cell = 0; cell < tiles.length; cell++) {
		if (isCookie(tiles[cell]!)) {
			words[cell >> 5]! |= 1 << (cell & 31);
			count++;
		}
	}

	return fromWords(words, count);
}

function wordOf(set: CellSet, cell: Cell): number {
	let node = set.root;
	for (let {shift} = set; typeof node !== 'number'; shift -= 5) node = node[(cell >> shift) & 31]!;
	return node;
}

export const has = (set: CellSet, cell: Cell): boolean =>
	((wordOf(set, cell) >> (cell & 31)) & 1) === 1;

function flip(node: Trie, shift: number, cell: Cell): Trie {
	const place = (cell >> shift) & 31;
	if (typeof node === 'number') return node ^ (1 << place);
	const copy = node.slice();
	copy[place] = flip(node[place]!, shift - 5, cell);
	return copy;
}

const flipped = (set: CellSet, cell: Cell, change: number): CellSet => ({
	count: set.count + change,
	root: flip(set.root, set.shift, cell),
	shift: set.shift,
});

export const add = (set: CellSet, cell: Cell): CellSet =>
	has(set, cell) ? set : flipped(set, cell, 1);

export const remove = (set: CellSet, cell: Cell): CellSet =>
	has(set, cell) ? flipped(set, cell, -1) : set;

const sameTries = (a: Trie, b: Trie): boolean =>
	a === b ||
	(typeof a !== 'number' && a.every((child, place) => sameTries(child, (b as Trie[])[place]!)));

/** Compares two sets of one board. What they share costs nothing. */
export const sameMembers = (a: CellSet, b: CellSet): boolean => sameTries(a.root, b.root);

/** The members from `first` to `last` inclusive, in order. Empty words are skipped whole. */
export function membersBetween(set: CellSet, first: Cell, last: Cell): Cell[] {
	const members = [];
	for (let base = first & ~31; base <= last; base += 32) {
		for (let word = wordOf(set, base); word !== 0; word &= word - 1) {
			const cell = base + 31 - Math.clz32(word & -word);
			if (cell >= first && cell <= last) members.push(cell);
		}
	}

	return members;
}

/** The member fewest rows and columns away, walls aside. It looks no further than it must. */
export function nearestMember(
	set: CellSet,
	size: Size,
	from: Cell,
	firstColumn = 0,
	lastColumn = size.width - 1,
): Cell | undefined {
	const {x, y} = pointOf(size, from);
	let nearest;
	let least = Infinity;
	for (let rowsAway = 0; rowsAway < Math.min(least, size.height); rowsAway++) {
		for (const row of [y - rowsAway, y + rowsAway]) {
			if (row < 0 || row >= size.height) continue;
			const first = cellAt(size, Math.max(firstColumn, x - least), row);
			const last = cellAt(size, Math.min(lastColumn, x + least), row);
			for (const cell of membersBetween(set, first, last)) {
				const distance = rowsAway + Math.abs((cell % size.width) - x);
				if (distance < least) [nearest, least] = [cell, distance];
			}
		}
	}

	return nearest;
}
