import {emptyBoard, Tile} from '../../engine/board.js';
import {cellAt, type Direction, offsets} from '../../engine/geometry.js';
import type {Rules} from '../../engine/rules.js';
import type {GhostPiece, Ground, Mark, View} from '../../engine/view.js';
import {fruitLetter} from '../../games/arcade/fruit.js';
import {wayOut} from './marks.js';
import type {Picture} from './picture.js';
import {square, viewportOf} from './viewport.js';

export type LegendEntry = {
	readonly name: string;
	readonly lines: readonly string[];
	readonly width: number;
};

/** What one cell holds, and the side of the board that it is on. */
type Sample = {
	readonly ground?: Ground;
	readonly hasPlayer?: boolean;
	readonly hasFruit?: boolean;
	readonly ghost?: GhostPiece;
	readonly mark?: Mark['kind'];
	readonly side?: Direction;
};

/** The things that a game can show, the ones that most need explaining first. */
function samplesOf(rules: Rules, view: View, marks: readonly Mark[]): Array<[string, Sample]> {
	const {letters, exit} = view;
	const ghosts = [...new Map(view.ghosts.map(each => [each.name, each])).values()].map(
		(each): GhostPiece => ({...each, mood: 'hunting', letter: each.letter.toUpperCase()}),
	);
	const ghost = ghosts.at(-1);
	const jumper = view.ghosts[marks.find(({kind}) => kind === 'landing')?.ghost ?? -1];
	const sleeper = ghosts.find(({name}) => name === 'Spooky');
	const isForetold = rules.screen.marks;
	const edible = ghost && ({...ghost, mood: 'edible', letter: ghost.letter.toLowerCase()} as const);

	type Row = [name: string, sample: Sample, isShown: unknown];
	const named = (isShown: unknown) =>
		ghosts.map((each): Row => [each.name, {ghost: each}, isShown]);
	const samples: Row[] = [
		['Power-up', {ground: 'power'}, letters.power],
		['Edible', {ghost: edible}, letters.power && edible],
		...named(!rules.clock),
		...ghosts.map((each): Row => [`${each.name} next`, {ghost: each, mark: 'next'}, isForetold]),
		['Jumps here', {ghost: jumper, mark: 'landing'}, jumper],
		['Losing step', {mark: 'danger'}, isForetold],
		['Asleep', {ghost: sleeper, mark: 'rest'}, isForetold && sleeper],
		['Exit', {mark: 'exit', side: wayOut(view, exit ?? 0)}, exit !== undefined],
		['Fruit', {hasFruit: true}, rules.clock],
		['You', {hasPlayer: true}, true],
		['Cookie', {ground: 'cookie'}, true],
		// In real time, who a ghost is matters less than that it is one.
		...named(rules.clock),
		['Not visited', {ground: 'unvisited'}, letters.unvisited],
		['Wall', {ground: 'wall'}, exit !== undefined],
		['Hint', {mark: 'hint'}, rules.solver],
	];
	return samples.filter(sample => sample[2]).map(([name, sample]) => [name, sample]);
}

/** Draws one cell of a small board, on which everything else is out of view. */
function drawSample(sample: Sample, view: View, picture: Picture, width: number): string[] {
	const {ground = 'floor', hasPlayer, hasFruit, ghost, mark, side = 'right'} = sample;
	const board = emptyBoard({width: 7, height: 7});
	const [left, top] = [3 + offsets[side].x * 3, 3 + offsets[side].y * 3];
	const [cell, away] = [cellAt(board, left, top), 0];
	board.tiles[cell] = Tile.cookie;
	const isGhostHere = mark === undefined || mark === 'rest';
	const shown: View = {
		cookies: view.cookies,
		letters: view.letters,
		board,
		groundAt: each => (each === cell ? ground : 'floor'),
		player: {...view.player, cell: hasPlayer ? cell : away, facing: 'right'},
		fruit: hasFruit ? {cell, name: 'Cherry', letter: fruitLetter} : undefined,
		ghosts: ghost
			? [{...ghost, cell: isGhostHere ? cell : away + 1, lag: 0, facing: 'down', isHome: false}]
			: [],
	};

	// Letters are on the tiles that they have on the board.
	const {pitch, ends} = picture.spacings[0]!;
	const spacing = {
		letters: {pitch: {x: 3, y: Math.min(4, pitch.y)}, ends, margin: square(1)},
		grid: {pitch: square(width), ends: square(width), margin: square(0)},
		maze: {pitch: square(width / 2), ends: square(1), margin: square(width)},
	}[picture.kind];
	const room = {columns: width, rows: picture.kind === 'letters' ? 1 : Math.ceil(width / 2)};
	const one = viewportOf({width: 1, height: 1}, 0, room, {...picture, spacings: [spacing]});
	const marks = mark ? [{cell, kind: mark, ghost: 0}] : [];
	// With no height, the view leaves out the cell below.
	return picture.draw({view: shown, marks}, {...one, left, top, height: 0}).lines();
}

/** Each symbol of a game, drawn by the board's own picture, `width` columns across. */
export function legendOf(rules: Rules, state: unknown, picture: Picture, width: number) {
	const view = rules.view(state);
	return samplesOf(rules, view, rules.screen.marks?.(state) ?? []).map(
		([name, sample]): LegendEntry => ({
			name,
			width,
			lines: drawSample(sample, view, picture, width),
		}),
	);
}
