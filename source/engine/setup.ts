import type {Point, Size} from './geometry.js';
import type {Maze} from './maze.js';

/** A puzzle's board, as plain JSON, which a record holds whole. */
export type Puzzle = {
	readonly name: string;
	/** One letter a cell: `H`, `*`, `P`, `G`, `S` or a space. The gap in the border is the exit. */
	readonly rows: readonly string[];
	/** How many cookies the player must eat. */
	readonly target: number;
	/** Where the Ghost's jumps end, on a board that has the Ghost. */
	readonly landing?: Point;
};

/** All that decides how a game starts. It also holds the mode's own options, by name. */
export type Setup = Size & {
	readonly mode: string;
	readonly seed: number;
	readonly maze?: Maze;
	readonly puzzle?: Puzzle;
	/** Where the Ghost's first jumps end, if the player has listed them. Such a game sets no best. */
	readonly jumps?: readonly Point[];
	/** How hard a puzzle made from the seed is. A level, or a puzzle from a file, has none. */
	readonly grade?: string;
	/** Only in stored arcade games that were played by the rules of version 1.0.0. */
	readonly rules?: 1;
};

export type OptionValue = string | number;

/** A choice that only one mode has. Its name is its flag, and its key in that mode's setups. */
export type ModeOption = {
	readonly name: string;
	/** Its row on the screen that sets up a game. */
	readonly label: string;
	/** A sentence under that row. */
	readonly about: string;
	/** One line for `--help`. */
	readonly help: string;
	readonly values: readonly OptionValue[];
	readonly usual: OptionValue;
	/** The words that a board's name gets for a value other than the usual one. */
	describe(value: OptionValue): string;
};

export const valueOf = ({name, usual}: ModeOption, setup: Setup): OptionValue =>
	(Reflect.get(setup, name) as OptionValue | undefined) ?? usual;

/** The boards that a mode can deal. */
export type Boards = {
	readonly least: Size;
	readonly usual: Size;
	/** The sizes that the start screen steps through. */
	readonly offered: readonly Size[];
	readonly takesMaze: boolean;
	readonly takesJumps?: boolean;
	readonly options: readonly ModeOption[];
	/**
	 * Gives the setup with a puzzle for its seed, which takes a search to find. A mode that has this
	 * takes no size.
	 */
	readonly make?: (setup: Setup) => Setup;
};
