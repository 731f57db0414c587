import {type Direction, offsets} from '../../engine/geometry.js';
import type {GhostPiece} from '../../engine/view.js';
import {Colour, ghostColours} from '../colours.js';
import type {Art, Scale, Sprite} from './canvas.js';

/** A game has only some dozens of looks, so each is made once. */
function once<Key extends unknown[], Value>(make: (...key: Key) => Value): (...key: Key) => Value {
	const made = new Map<string, Value>();
	return (...key) => {
		const name = key.join();
		return made.getOrInsertComputed(name, () => make(...key));
	};
}

/** Square art from a rule for each pixel, which is given by its distance from the middle. */
function artOf(size: number, letterAt: (x: number, y: number) => string): Art {
	const line = Array.from({length: size}, (_, index) => index - (size - 1) / 2);
	return line.map(y => line.map(x => letterAt(x, y)).join(''));
}

/** The same, for art that points some way: a pixel is so far ahead of the middle, and so far aside. */
function pointing(
	size: number,
	way: Direction,
	letterAt: (ahead: number, aside: number) => string,
) {
	const to = offsets[way];
	return artOf(size, (x, y) => letterAt(x * to.x + y * to.y, Math.abs(x * to.y + y * to.x)));
}

/** Turns half blocks into pixels, each `zoom` across, which a canvas shows with no seams. */
export function artOfBlocks(rows: readonly string[], zoom = 1): Art {
	return rows
		.flatMap(row =>
			['▀', '▄'].map(half =>
				row.replaceAll(/./g, block => (block === half || block === '█' ? '#' : '.').repeat(zoom)),
			),
		)
		.flatMap(row => Array.from({length: zoom}, () => row));
}

const isInDisc = (size: number, x: number, y: number) => Math.hypot(x, y) < size / 2;

/**
 * `gape` is how far round his mouth reaches on each side, in degrees. At 180 nothing is left. With
 * an `inside` colour for the mouth, nothing behind him shows through it.
 */
export const pacMan = once(
	(size: number, facing: Direction, gape: number, inside?: Colour): Sprite => {
		// The corner of the mouth lies a little behind his middle.
		const hinge = size === 3 ? (gape > 30 ? 0.4 : -0.4) : size / 7;
		const art = pointing(size, facing, (ahead, aside) => {
			// Three pixels make no circle, so that size is square.
			if (size > 3 && !isInDisc(size, ahead, aside)) return '.';
			const angle = (Math.atan2(aside, ahead + hinge) * 180) / Math.PI;
			return gape >= 180 || angle < gape - (size === 3 ? 10 : 5) ? 'm' : '#';
		});
		return {art, colours: {'#': Colour.yellow, m: inside}};
	},
);

export const burst = once((size: number): Sprite => {
	const isRay = (x: number, y: number) =>
		Math.min(Math.abs(x), Math.abs(y)) < 1 || Math.abs(x) === Math.abs(y);
	const art = artOf(size, (x, y) =>
		isRay(x, y) && Math.hypot(x, y) > size / 3 && isInDisc(size + 1, x, y) ? '#' : '.',
	);
	return {art, colours: {'#': Colour.yellow}};
});

type Face = Direction | 'edible' | 'asleep';

/** Below six pixels no rule makes a face, so these are drawn. `w` is an eye. */
// prettier-ignore
const smallGhosts: Record<number, Record<Face, string>> = {
	2: {up: '#w ## ##', down: '#w ## ##', left: 'w# ## ##', right: '#w ## ##', edible: '.. w# ##', asleep: '## ## ##'},
	3: {up: 'w#w ### #.#', down: '### w#w #.#', left: '### w## #.#', right: '### ##w #.#', edible: '.#. w#w ###', asleep: '.#. ### #.#'},
	4: {up: '.##. w##w #### #..#', down: '.##. #### w##w #..#', left: '.##. w#w# #### #..#', right: '.##. #w#w #### #..#', edible: '.##. w##w #### .##.', asleep: '.##. #### #### #..#'},
	5: {up: '.###. #w#w# ##### #####', down: '.###. ##### #w#w# #####', left: '.###. w#w## ##### #####', right: '.###. ##w#w ##### #####', edible: '.###. #w#w# ##### #www# .###.', asleep: '.###. ##### #w#w# #####'},
};

/** A dome with two eyes, and no feet yet. `p` is a pupil. */
function largeGhost(size: number, face: Face): string[] {
	const way = face === 'edible' || face === 'asleep' ? {x: 0, y: 0} : offsets[face];
	const width = size < 7 ? 1 : size < 11 ? 2 : Math.round(size / 4.5);
	const height = size < 10 ? 2 : width + 1;
	const gap = size % 2 === 0 ? 2 : size < 9 ? 1 : 3;
	const top = Math.round(size * 0.28) + (size === 6 ? Math.min(0, way.y) : Math.max(0, way.y));
	// The eye that is behind closes up on the other, which so stays clear of the outline.
	const shift = Number(gap > 1);
	const lefts = [
		(size - gap) / 2 - width + shift * Math.max(0, way.x),
		(size + gap) / 2 + shift * Math.min(0, way.x),
	];

	const edge = (size - 1) / 2;
	const art = artOf(size, (x, y) => {
		if (y < 0 && !isInDisc(size, x, y)) return '.';
		const row = y + edge - top;
		const column = lefts.map(left => x + edge - left).find(each => each >= 0 && each < width);
		const isEye = column !== undefined && row >= 0 && row < height;
		if (face === 'asleep') return isEye && row === height - 1 ? 'w' : '#';
		if (face === 'edible') {
			const isWave = size > 6 && y === edge - 2 - (Math.floor(Math.abs(x)) & 1);
			const isMouth = isWave ? Math.abs(x) < edge - 1 : size === 6 && y === 1.5 && Math.abs(x) < 1;
			return isMouth || (isEye && row < height - 1) ? 'w' : '#';
		}

		if (!isEye) return '#';
		const isAhead = (place: number, step: number, length: number) =>
			step < 0 ? place < length / 2 : place >= Math.floor(length / 2);
		return width > 1 && isAhead(column, way.x, width) && isAhead(row, way.y, height) ? 'p' : 'w';
	});
	return face === 'edible' ? art.with(-1, `.${art.at(-1)!.slice(1, -1)}.`) : art.slice(0, -1);
}

/** A dangerous ghost has feet, and an edible one is round below, so that they differ in shape. */
const ghostArt = once((size: number, face: Face, stride: number): Art => {
	const body = smallGhosts[size]?.[face].split(' ') ?? largeGhost(size, face);
	if (body.length >= size) return body;
	const foot = size < 10 ? '#.' : '##..';
	const half = foot.repeat(size).slice(stride, stride + Math.ceil(size / 2));
	return [
		...body,
		half +
			half
				.split('')
				.reverse()
				.join('')
				.slice(size % 2),
	];
});

type GhostLook = Pick<GhostPiece, 'tint' | 'mood' | 'facing'> & {
	/** 0 or 1, in turn as it goes. */
	readonly stride?: number;
	readonly isAsleep?: boolean;
};

export function ghost(size: number, scale: Scale, look: GhostLook): Sprite {
	const {tint, mood, facing, stride = 0, isAsleep} = look;
	const isEdible = mood === 'edible' || mood === 'flashing';
	const art = ghostArt(size, isEdible ? 'edible' : isAsleep ? 'asleep' : facing, stride);
	if (mood === 'eaten') return {art, colours: {w: Colour.white, p: Colour.white}};

	const body = {
		hunting: Colour[ghostColours[tint][0]],
		edible: Colour.edible,
		flashing: Colour.white,
	};
	const skin = body[mood];
	const open = mood === 'flashing' ? Colour.red : Colour.white;
	const eye = isAsleep ? Colour[ghostColours[tint][1]] : open;
	if (scale === 1) return {art, colours: {'#': skin, w: eye, p: Colour.darkBlue}};
	// An octant has two colours. Near the outline the floor needs one, so small eyes are holes.
	if (size < 6) return shadow(size, skin);
	return {
		art,
		colours: size < 10 || isAsleep ? {'#': skin} : {'#': skin, w: eye, p: eye},
	};
}

/** A ghost's outline, in one colour. */
export const shadow = (size: number, colour: Colour): Sprite => ({
	art: ghostArt(size, 'up', 0),
	colours: {'#': colour, w: colour, p: colour},
});

/** Cookies too small for a rule, with a highlight and a shade. With its corners cut, three would be a cross. */
const smallCookies: Record<number, string> = {
	2: '## ##',
	3: 'h## ### ##s',
	4: '.##. #h## ###s .#s.',
};

/** Where the chips of a large cookie are, as shares of its size. */
// prettier-ignore
const chips = [[-0.2, -0.2], [0.2, 0.1], [-0.15, 0.25], [0.15, -0.3]] as const;

export const cookie = once((size: number, scale: Scale): Sprite => {
	const isAt = (place: number, share: number) => Math.round(place) === Math.round(share * size);
	const isChip = (x: number, y: number) =>
		chips.slice(0, size < 7 ? 2 : 4).some(([across, down]) => isAt(x, across) && isAt(y, down));
	const art =
		smallCookies[size]?.split(' ') ??
		artOf(size, (x, y) => (isInDisc(size, x, y) ? (isChip(x, y) ? 'c' : '#') : '.'));
	// An octant has no colour to spare, so there a chip is a hole.
	const [h, s, c] =
		scale === 1 ? [Colour.dot, Colour.crust, Colour.rust] : [Colour.brown, Colour.brown];
	return {art, colours: {'#': Colour.brown, h, s, c}};
});

export const cross = once((size: number) =>
	artOf(size, (x, y) => (Math.abs(Math.abs(x) - Math.abs(y)) < (size < 10 ? 1 : 2) ? '#' : '.')),
);

/** A small arrow is all head. */
export const arrow = once((size: number, way: Direction) =>
	pointing(size, way, (ahead, aside) => {
		const behindTip = Math.floor(size / (size < 6 ? 4 : 2) - ahead);
		const isHead = behindTip >= 0 && behindTip < size / 2 && aside < behindTip + 1;
		return isHead || (size >= 6 && ahead < 0 && aside <= size / 7) ? '#' : '.';
	}),
);

/** Four corners, as in a gun's sight. */
export const corners = once((size: number) =>
	artOf(size, (x, y) => {
		const [near, far] = [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];
		return far === (size - 1) / 2 && near > size / 5 ? '#' : '.';
	}),
);
