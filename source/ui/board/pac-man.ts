import type {Direction} from '../../engine/geometry.js';

// At these sizes no formula gives a clean mouth, so he is drawn dot by dot, for scales 2, 3 and 4.
// prettier-ignore
const facingRight = [
	[
		'.######.',
		'####....',
		'####....',
		'.######.',
	],
	[
		'...#######..',
		'.#########..',
		'#####.......',
		'#####.......',
		'.#########..',
		'...#######..',
	],
	[
		'.....#######....',
		'..#############.',
		'.###########....',
		'#######.........',
		'#######.........',
		'.###########....',
		'..#############.',
		'.....#######....',
	],
];

// prettier-ignore
const facingUp = [
	[
		'##....##',
		'###..###',
		'########',
		'.######.',
	],
	[
		'..#......#..',
		'.###....###.',
		'#####..#####',
		'############',
		'.##########.',
		'...######...',
	],
	[
		'...#........#...',
		'.####......####.',
		'######....######',
		'#######..#######',
		'################',
		'.##############.',
		'..############..',
		'.....######.....',
	],
];

/** The player's shape. Left and down are mirror images. */
export function pacMan(scale: number, facing: Direction) {
	const rows = (facing === 'left' || facing === 'right' ? facingRight : facingUp)[scale - 2]!;
	return (x: number, y: number): boolean => {
		const row = rows[Math.floor(((facing === 'down' ? -y : y) + 1) * scale)]!;
		return row[Math.floor(((facing === 'left' ? -x : x) + 1) * scale * 2)] === '#';
	};
}
