/** A place in a file, counted from 1 as editors count it. */
export type Place = {readonly line: number; readonly column?: number};

export type TextFault = {readonly cause: string; readonly place?: Place};

/** What a format makes of a file's lines: the rows of a maze, not yet checked, or a fault. */
export type Parsed =
	| TextFault
	| {
			readonly rows: string[];
			/** Where a cell of the rows stands in the file. */
			placeOf(x: number, y: number): Place;
	  };
