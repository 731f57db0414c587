export type Point = {readonly x: number; readonly y: number};
export type Size = {readonly width: number; readonly height: number};

/** A position as one number, counted along the rows from the top left. */
export type Cell = number;

/** In clockwise order, which is also the order that breaks ties. */
export const directions = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof directions)[number];

export const offsets: Record<Direction, Point> = {
	up: {x: 0, y: -1},
	right: {x: 1, y: 0},
	down: {x: 0, y: 1},
	left: {x: -1, y: 0},
};

/** Turns clockwise by whole quarters; a negative count turns the other way. */
export const turn = (direction: Direction, quarters: number): Direction =>
	directions[(directions.indexOf(direction) + quarters) & 3]!;

export const cellAt = ({width}: Size, x: number, y: number): Cell => y * width + x;

export const pointOf = ({width}: Size, cell: Cell): Point => ({
	x: cell % width,
	y: Math.floor(cell / width),
});

/** Orders straight-line distances without a square root, so every machine agrees. */
export const squaredDistance = (a: Point, b: Point): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

export const formatSize = ({width, height}: Size): string => `${width}x${height}`;

export const clamp = (value: number, least: number, most: number): number =>
	Math.max(least, Math.min(most, value));
