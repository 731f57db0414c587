/** The points of each level's fruit. */
const fruitPoints = {
	Cherry: 100,
	Strawberry: 300,
	Orange: 500,
	Apple: 700,
	Melon: 1000,
	Grapes: 2000,
	Banana: 3000,
	Pear: 5000,
};

export type FruitName = keyof typeof fruitPoints;

export const fruitNames = Object.keys(fruitPoints) as FruitName[];

export const fruitLetter = '%';

/** How long a fruit stays: about ten seconds on the first level. */
export const fruitTicks = 70;

/** The last fruit comes on every later level, worth a thousand more each time. */
export function fruitOf(level: number): {name: FruitName; points: number} {
	const index = Math.min(level, fruitNames.length) - 1;
	const name = fruitNames[index]!;
	return {name, points: fruitPoints[name] + (level - 1 - index) * 1000};
}
