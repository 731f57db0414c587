import '../helpers/colour.js';
import {stripVTControlCharacters} from 'node:util';
import {describe, expect, test} from 'vitest';
import {seededRandom} from '../../source/engine/random.js';
import {levels, levelSetup, puzzle} from '../../source/games/puzzle/index.js';
import {newGame, usualSetup} from '../../source/games/setup.js';
import {isNarrow} from '../../source/terminal/glyphs.js';
import {blocks, Canvas} from '../../source/ui/board/canvas.js';
import {gridPicture} from '../../source/ui/board/grid-picture.js';
import {legendOf} from '../../source/ui/board/legend-entries.js';
import {lettersPicture} from '../../source/ui/board/letters-picture.js';
import {looksByCell, marksOf} from '../../source/ui/board/marks.js';
import {mazePicture} from '../../source/ui/board/maze-picture.js';
import {describe as sentencesOf} from '../../source/ui/board/sentences.js';
import {pixelOf, viewportOf} from '../../source/ui/board/viewport.js';
import {Colour, inks, papers} from '../../source/ui/colours.js';

const gameOf = (mode, setup = {}) => newGame({...usualSetup(mode, 3), ...setup});
const after = ({rules, state}, commands) => ({
	rules,
	state: [...commands].reduce((before, command) => rules.step(before, command).state, state),
});
const viewOf = ({rules, state}) => rules.view(state);

/** Reads styled lines as a terminal would, into the colour of each pixel. A letter counts as ink. */
function pixelsOf(lines, scale) {
	return lines.flatMap(line => {
		const rows = Array.from({length: scale * 2}, () => []);
		let [ink, paper] = [0, 0];
		for (const [token] of line.matchAll(/\u001B\[[\d;]+m|./gu)) {
			if (inks.includes(token)) ink = inks.lastIndexOf(token);
			else if (papers.includes(token)) paper = papers.lastIndexOf(token);
			else {
				const bits = blocks[scale].indexOf(token);
				for (let bit = 0; bit < scale * scale * 2; bit++)
					rows[Math.floor(bit / scale)].push((bits >> bit) & 1 ? ink : paper);
			}
		}

		return rows;
	});
}

function draw(picture, subject, [columns, rows] = [58, 20]) {
	const {board, player} = subject.view;
	const viewport = viewportOf(board, player.cell, {columns, rows}, picture);
	const lines = picture.draw({marks: [], ...subject}, viewport).lines();
	const pixels = () => pixelsOf(lines, picture.scale);
	return {
		viewport,
		pixels,
		text: lines.map(line => stripVTControlCharacters(line)),
		count: (...colours) =>
			pixels()
				.flat()
				.filter(colour => colours.includes(colour)).length,
		/** The leftmost column of pixels that holds a colour. */
		leftOf: colour =>
			Math.min(
				...pixels()
					.map(row => row.indexOf(colour))
					.filter(x => x >= 0),
			),
	};
}

describe('octants', () => {
	test('are the 230 of Unicode 16 in the order of their bits, and 26 older characters', () => {
		const run = blocks[2].map(each => each.codePointAt(0)).filter(code => code >> 8 === 0x1_cd);
		expect(run).toEqual(Array.from({length: 230}, (_, index) => 0x1_cd_00 + index));
		// BLOCK OCTANT-3, BLOCK OCTANT-2345678, and two quadrants.
		expect([4, 0xfe, 0x05, 0xa0].map(bits => blocks[2][bits])).toEqual([...'\u{1CD00}\u{1CDE5}▘▗']);
		expect(new Set(blocks[2]).size).toBe(256);
		expect(isNarrow(blocks[2].join(''))).toBe(true);
	});

	test('keep the shape of a piece where a third colour has to go', () => {
		const canvas = new Canvas(1, 1, 2, Colour.black);
		canvas.draw({art: ['bb', '..', '.y', 'yy'], colours: {b: Colour.blue, y: Colour.yellow}}, 0, 0);
		const [b, y] = [Colour.black, Colour.yellow];
		expect(pixelsOf(canvas.lines(), 2).flat()).toEqual([b, b, b, b, b, y, y, y]);
	});
});

describe.each([1, 2])('at %i pixels to a column', scale => {
	const maze = mazePicture(scale);
	const arcade = gameOf('arcade');

	test.each([[[58, 20]], [[96, 28]]])(
		'a dot stays until Pac-Man is seen to reach it, in %j',
		room => {
			let [from, to] = [arcade, after(arcade, 'l')];
			while (viewOf(to).cookies.count === viewOf(from).cookies.count)
				[from, to] = [to, after(to, 'l')];
			[from, to] = [viewOf(from), viewOf(to)];
			const dotsAt = moved =>
				draw(maze, {view: to, progress: {from, to, moved, held: 0}}, room).count(
					Colour.dot,
					Colour.brown,
				);
			const dotsOf = view =>
				draw(maze, {view: {...view, player: from.player}}, room).count(Colour.dot, Colour.brown);
			expect(dotsOf(from)).toBeGreaterThan(dotsOf(to));
			expect(dotsAt(0)).toBe(dotsOf(from));
			// Nor does it show through his mouth once he is over it.
			expect(dotsAt(0.9)).toBe(dotsAt(1));
		},
	);

	test('no ghost hides another in their house', () => {
		const view = viewOf(arcade);
		for (const [index, colour] of [Colour.red, Colour.pink, Colour.cyan, Colour.amber].entries()) {
			const alone = draw(maze, {view: {...view, ghosts: [view.ghosts[index]]}}).count(colour);
			expect([alone > 0, draw(maze, {view}).count(colour)]).toEqual([true, alone]);
		}
	});

	test('an edible ghost is the only blue on the board', () => {
		const view = viewOf(arcade);
		const edible = {...view, ghosts: view.ghosts.map(ghost => ({...ghost, mood: 'edible'}))};
		const blues = [Colour.blue, Colour.darkBlue];
		expect(draw(maze, {view}).count(...blues)).toBeGreaterThan(0);
		expect(draw(maze, {view: edible}).count(...blues)).toBe(0);
		expect(draw(maze, {view: edible}).count(Colour.edible)).toBeGreaterThan(0);
	});

	test('a step slides, with the cookie there until it is reached, and a jump does not', () => {
		const game = after(gameOf('pac-cookie'), 'dudududud');
		const [from, to] = [viewOf(game), viewOf(after(game, 'r'))];
		const frames = [0, 0.45, 0.75].map(moved =>
			draw(gridPicture(to, scale), {view: to, progress: {from, to, moved, held: 0}}),
		);
		const arrived = draw(gridPicture(to, scale), {view: to});
		const shortOf = colour => frames.map(frame => arrived.leftOf(colour) - frame.leftOf(colour));
		expect(shortOf(Colour.yellow)).toEqual(scale === 1 ? [3, 2, 0] : [7, 4, 1]);
		expect(shortOf(Colour.red)).toEqual([0, 0, 0]);

		const {x, y} = pixelOf(to.board, arrived.viewport, to.player.cell);
		const ahead = frame => frame.pixels()[y + scale * 2][x + scale * 2 + (scale - 1)];
		expect([ahead(frames[0]), ahead(arrived)].map(colour => colour === Colour.brown)).toEqual([
			true,
			false,
		]);
	});
});

/** Positions from a random walk on every level, with a hint on the next step unless it ends the game. */
const positions = levels.flatMap(({number}) => {
	const random = seededRandom(number, 0);
	let state = puzzle.start(levelSetup(number));
	const found = [];
	while (found.length < 12 && !puzzle.outcome(state)) {
		const view = puzzle.view(state);
		const next = puzzle.step(state, 'urdl'[random(4)]).state;
		const hint =
			next.moves > state.moves && !next.ending ? [{cell: next.player.cell, kind: 'hint'}] : [];
		found.push({view, marks: [...marksOf({rules: puzzle, state}, view), ...hint]});
		state = next;
	}

	return found;
});

const tally = (symbols, wanted) =>
	[...symbols]
		.filter(each => wanted.includes(each))
		.sort()
		.join('');

test.each([[[58, 20]], [[40, 10]], [[24, 10]]])(
	'in letters no mark hides anything, in a pane of %j',
	room => {
		for (const {view, marks} of positions) {
			const {board, player, ghosts, letters} = view;
			const pieces = [player, ...ghosts];
			const expected = [
				...pieces.map(({letter}) => letter),
				...[...board.tiles.keys()]
					.filter(cell => !pieces.some(piece => piece.cell === cell))
					.map(cell => letters[view.groundAt(cell)]),
				...[...looksByCell(view, marks).values()].flat().map(({symbol}) => symbol),
			];
			const wanted = 'PGSH*gsz@×↑→↓←^»v«';
			const {text} = draw(lettersPicture(view), {view, marks}, room);
			expect(tally(text.join(''), wanted), text.join('\n')).toBe(tally(expected, wanted));
		}
	},
);

test.each([1, 2])('in pixels every mark shows, and covers no cookie, at a scale of %i', scale => {
	for (const {view, marks} of positions.filter((_, index) => index % 5 === 0)) {
		const frameOf = shown => draw(gridPicture(view, scale), {view, marks: shown});
		const [all, bare] = [frameOf(marks), frameOf([])];
		expect(all.count(Colour.brown)).toBeGreaterThanOrEqual(bare.count(Colour.brown) * 0.8);
		// Two Spookies that can reach one cell share a mark.
		for (const {cell, kind} of marks) {
			const rest = frameOf(marks.filter(mark => mark.cell !== cell || mark.kind !== kind));
			expect(String([rest.text, rest.pixels()])).not.toBe(String([all.text, all.pixels()]));
		}
	}
});

test('a screen reader hears what each ghost will do', () => {
	const heard = game => sentencesOf(viewOf(game), marksOf(game, viewOf(game)));
	const game = gameOf('pac-cookie');
	expect(heard(game)).toContain('Ghost is 7 right and 7 down. It will be 7 right and 6 down.');
	expect(heard(game)).toContain('Spooky is 5 right and 6 down. It will rest.');
	expect(heard(after(game, 'd'))).toMatch(
		/Spooky is 5 right and 5 down\. If you go [a-z ]+, it will be/,
	);
	const landing = positions.find(({marks}) => marks.some(({kind}) => kind === 'landing'));
	expect(sentencesOf(landing.view, landing.marks)).toMatch(/Ghost is .*Its jumps land/);
});

test('the legend has a different picture for each thing that a puzzle shows', () => {
	const state = levels
		.map(({number}) => puzzle.start(levelSetup(number)))
		.find(({ghosts}) => new Set(ghosts.map(({name}) => name)).size === 2);
	const view = puzzle.view(state);
	for (const picture of [lettersPicture(view), gridPicture(view, 1), gridPicture(view, 2)]) {
		const entries = legendOf(puzzle, state, picture, 3);
		expect(entries.map(({name}) => name).join()).toBe(
			'Ghost,Spooky,Ghost next,Spooky next,Jumps here,Losing step,Asleep,Exit,You,Cookie,Wall,Hint',
		);
		expect(new Set(entries.map(({lines}) => String(lines))).size).toBe(entries.length);
	}
});

describe('routes', () => {
	const view = {...viewOf(gameOf('menu', {width: 4, height: 3})), groundAt: () => 'floor'};
	const textOf = (routes, room) =>
		draw(lettersPicture(view), {view, routes}, room).text.map(line => line.trimEnd());

	test('differ in their kind of line, and the better one numbers its cookies', () => {
		const routes = [
			{kind: 'taken', cells: [0, 1, 2, 3, 7, 11], cookies: [3, 11]},
			{kind: 'better', cells: [0, 1, 5, 9, 10, 11], cookies: [5, 11]},
		];
		expect(textOf(routes, [16, 5])).toEqual([
			'>  ━━╦─────────╮',
			'▀▀   ║         │',
			'     1         │',
			'     ║         │',
			'     ╚═════════2',
		]);
	});

	test('leave by one edge of a board that wraps, and come back by the other', () => {
		const routes = [{kind: 'taken', cells: [1, 9, 8, 11], cookies: []}];
		expect(textOf(routes, [9, 3])).toEqual([' > ╵', '', ' ──╮   ╶']);
	});
});
