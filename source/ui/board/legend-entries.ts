import {Tile} from '../../engine/board.js';
import type {Rules} from '../../engine/rules.js';
import {type GhostPiece, type Ground, type Mark, type View} from '../../engine/view.js';
import {fruitLetter} from '../../games/arcade/fruit.js';
import {lettersPicture} from './letters-picture.js';
import {markLooks} from './marks.js';
import type {Picture} from './picture.js';

export type LegendEntry = {
	readonly name: string;
	readonly lines: readonly string[];
	readonly width: number;
};

const grounds: Array<[ground: Ground, name: string, tile: number]> = [
	['cookie', 'Cookie', Tile.cookie],
	['power', 'Power cookie', Tile.power],
	['unvisited', 'Not visited', Tile.floor],
];

type Sample = {
	ground?: (typeof grounds)[number];
	hasPlayer?: boolean;
	hasFruit?: boolean;
	ghost?: GhostPiece;
	mark?: Mark['kind'];
};

/** A sample stands in the first of three cells, and only that one is in view. */
const [inView, outOfView] = [0, 2];

/** Each symbol of a game, drawn by the board's own picture. Sprites are `size` pixels across. */
export function legendOf(rules: Rules, view: View, picture: Picture, size: number): LegendEntry[] {
	const isLetters = picture === lettersPicture;
	const [width, rows] = isLetters ? [3, 1] : [size, Math.ceil(size / 2)];
	const pitch = isLetters ? 2 : picture.isAnimated ? (size + 1) / 2 : size;
	const inset = (width - picture.ends(pitch).x) / 2;
	const viewport = {
		left: 0,
		top: 0,
		width: 0,
		height: 1,
		columns: width,
		rows,
		pitch,
		origin: {x: inset, y: inset},
	};

	function entry(name: string, {ground, hasPlayer, hasFruit, ghost, mark}: Sample): LegendEntry {
		const sample: View = {
			cookies: view.cookies,
			letters: view.letters,
			board: {width: 3, height: 1, wraps: false, tiles: Uint8Array.of(ground?.[2] ?? 0, 0, 0)},
			groundAt: () => ground?.[0] ?? 'floor',
			player: {...view.player, cell: hasPlayer ? inView : outOfView},
			fruit: hasFruit ? {cell: inView, name: 'Cherry', letter: fruitLetter} : undefined,
			ghosts: ghost ? [{...ghost, cell: inView, lag: 0, facing: 'down'}] : [],
		};
		const marks = mark ? [{cell: inView, kind: mark}] : [];
		return {name, width, lines: picture.draw({view: sample, marks}, viewport).lines()};
	}

	const ghosts = [...new Map(view.ghosts.map(ghost => [ghost.name, ghost])).values()];
	const first = view.letters.power && ghosts[0];
	const marks: Array<Mark['kind'] | undefined> = [
		view.exit === undefined ? undefined : 'exit',
		rules.screen.marks && 'next',
		rules.screen.marks && 'danger',
		rules.solver && 'hint',
	];
	return [
		entry('You', {hasPlayer: true}),
		...ghosts.map(ghost =>
			entry(ghost.name, {ghost: {...ghost, mood: 'hunting', letter: ghost.letter.toUpperCase()}}),
		),
		...(first
			? [entry('Edible', {ghost: {...first, mood: 'edible', letter: first.letter.toLowerCase()}})]
			: []),
		...grounds
			.filter(([ground]) => ground in view.letters)
			.map(ground => entry(ground[1], {ground})),
		...(rules.clock ? [entry('Fruit', {hasFruit: true})] : []),
		...marks.flatMap(mark => (mark ? entry(markLooks[mark].name, {mark}) : [])),
	];
}
