import {type Direction, offsets} from '../../engine/geometry.js';
import type {GhostPiece} from '../../engine/view.js';
import type {Art, Sprite} from './canvas.js';
import {Colour} from '../colours.js';

/** A game has only some dozens of looks, so each is made once. Equal looks are then one object. */
function once<Key extends unknown[]>(make: (...key: Key) => Sprite): (...key: Key) => Sprite {
	const made = new Map<string, Sprite>();
	return (...key) => {
		const name = key.join();
		if (!made.has(name)) made.set(name, make(...key));
		return made.get(name)!;
	};
}

/** Square art from a rule for each pixel, which is given by its distance from the middle. */
function artOf(size: number, letterAt: (x: number, y: number) => string): Art {
	const line = Array.from({length: size}, (_, index) => index - (size - 1) / 2);
	return line.map(y => line.map(x => letterAt(x, y)).join(''));
}

/** Three pixels across make no circle, so that size is square. */
const isInDisc = (size: number, x: number, y: number) => size <= 3 || Math.hypot(x, y) < size / 2;

/** `gape` is how far round his mouth reaches on each side, in degrees. At 180 nothing is left. */
export const pacMan = once((size: number, facing: Direction, gape: number) => {
	const way = offsets[facing];
	// The corner of the mouth lies a little behind his middle.
	const hinge = size === 3 ? (gape > 30 ? 0.4 : -0.4) : size / 8;
	const art = artOf(size, (x, y) => {
		const ahead = x * way.x + y * way.y + hinge;
		const aside = Math.abs(x * way.y + y * way.x);
		const angle = (Math.atan2(aside, ahead) * 180) / Math.PI;
		const isMouth = gape >= 180 || angle < gape - (size === 3 ? 10 : 0);
		return isInDisc(size, x, y) && !isMouth ? '#' : '.';
	});
	return {art, colours: {'#': Colour.yellow}};
});

export const burst = once((size: number) => {
	const isRay = (x: number, y: number) => x === 0 || y === 0 || Math.abs(x) === Math.abs(y);
	const art = artOf(size, (x, y) =>
		isRay(x, y) && Math.hypot(x, y) > size / 3 && isInDisc(size + 1, x, y) ? '#' : '.',
	);
	return {art, colours: {'#': Colour.yellow}};
});

/** Below seven pixels no rule makes a face, so these are drawn: `w` is an eye, and `p` a pupil. */
// prettier-ignore
const smallGhosts: Record<number, Record<Direction | 'edible', string>> = {
	3: {up: 'w#w ### #.#', down: '### w#w #.#', left: '### w## #.#', right: '### ##w #.#', edible: '.#. w#w ###'},
	4: {up: '.##. w##w #### #..#', down: '.##. #### w##w #..#', left: '.##. w#w# #### #..#', right: '.##. #w#w #### #..#', edible: '.... .##. w##w ####'},
	5: {up: '.###. #w#w# ##### #####', down: '.###. ##### #w#w# #####', left: '.###. w#w## ##### #####', right: '.###. ##w#w ##### #####', edible: '..... .###. #w#w# ##### .###.'},
	6: {up: '.####. #p##p# #w##w# ###### ######', down: '.####. ###### #w##w# #p##p# ######', left: '.####. ###### pw#pw# ###### ######', right: '.####. ###### #wp#wp ###### ######', edible: '...... .####. #w##w# ###### #wwww# .####.'},
};

function largeGhost(size: number, look: Direction | 'edible'): string[] {
	const edge = (size - 1) / 2;
	const eye = {
		size: size < 11 ? 2 : 3,
		x: size < 11 ? 1 : Math.floor(size / 8),
		y: -Math.floor((size - 1) / 4),
	};
	const way = look === 'edible' ? {x: 0, y: 0} : offsets[look];
	const art = artOf(size, (x, y) => {
		if (y < 0 && !isInDisc(size, x, y)) return '.';
		// Each eye is a square, with a pupil on the side that it looks to.
		const across = Math.floor(Math.abs(x)) - eye.x;
		const [column, row] = [
			x < 0 ? eye.size - 1 - across : across,
			Math.ceil(y) - eye.y - Math.max(0, way.y),
		];
		const isEye = across >= 0 && across < eye.size && row >= 0 && row < eye.size;
		if (look === 'edible') {
			const isMouth = Math.abs(x) < edge && y === edge - 2 + (Math.floor(x) & 1);
			return isMouth || (across === (size > 7 ? 1 : 0) && row === 0) ? 'w' : '#';
		}

		const isAhead = (place: number, step: number) => (step < 0 ? place < eye.size - 1 : place > 0);
		if (!isEye) return '#';
		return isAhead(column, way.x) && isAhead(row, way.y) ? 'p' : 'w';
	});
	return look === 'edible' ? art.with(-1, `.${art.at(-1)!.slice(1, -1)}.`) : art.slice(0, -1);
}

/**
 * A dangerous ghost has feet, and an edible one is round below, so that they differ in shape.
 * `stride` is 0 or 1, and changes with each pixel that the ghost goes.
 */
export const ghost = once(
	(
		size: number,
		tint: GhostPiece['tint'],
		mood: GhostPiece['mood'],
		facing: Direction,
		stride: number,
	) => {
		const isEdible = mood === 'edible' || mood === 'flashing';
		const look = isEdible ? 'edible' : facing;
		const body = smallGhosts[size]?.[look].split(' ') ?? largeGhost(size, look);
		const hem = size % 2 === 0 ? '#.'.repeat(size).slice(0, size / 2) : '';
		const feet = hem
			? hem + hem.split('').reverse().join('')
			: '#.'.repeat(size).slice(stride, stride + size);
		const colours = {
			hunting: {'#': Colour[tint], w: Colour.white, p: Colour.pupil},
			edible: {'#': Colour.edible, w: Colour.dot},
			flashing: {'#': Colour.white, w: Colour.red},
			eaten: {w: Colour.white, p: Colour.edible},
		};
		return {art: body.length < size ? [...body, feet] : body, colours: colours[mood]};
	},
);

/** Dark corners round off a disc that is too small to be round. Large ones get chips. */
export const cookie = once((size: number) => {
	const art = artOf(size, (x, y) => {
		if (size === 3 && x !== 0 && y !== 0) return 'o';
		if (!isInDisc(size, x, y)) return '.';
		const isChip =
			size > 4 &&
			(Math.floor(x) + Math.floor(y) * 2 + 51) % 5 === 0 &&
			Math.floor(y + 50) % 3 !== 0 &&
			isInDisc(size - 1, x, y);
		return isChip ? 'c' : '#';
	});
	return {art, colours: {'#': Colour.cookie, o: Colour.crust, c: Colour.chip}};
});
