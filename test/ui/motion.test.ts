import {describe, expect, test} from 'vitest';
import {botMove} from '../../bench/arcade-bot.js';
import {arcade} from '../../source/games/arcade/index.js';
import {usualSetup} from '../../source/games/setup.js';
import {posesOf} from '../../source/ui/board/motion.js';
import {readRecord} from '../../source/storage/record.js';
import {mazeSetup} from '../helpers/games.js';

/** Each tick of a game, as the views before and after it. */
function ticksOf(setup, count, commandAt) {
	const ticks = [];
	let state = arcade.start(setup);
	while (ticks.length < count && !arcade.outcome(state)) {
		const from = arcade.view(state);
		({state} = arcade.step(state, commandAt(state)));
		ticks.push({from, view: arcade.view(state), isNewRound: arcade.clock.waits(state)});
	}

	return ticks;
}

const stored = name => readRecord(`test/fixtures/records/${name}.json`);
const replayed = ({setup, commands}) => ticksOf(setup, 800, ({tick}) => commands[tick]);
const games = {
	'a new game': ticksOf(usualSetup('arcade', 5), 800, botMove),
	'a game of version 1': replayed(stored('arcade-levels')),
	'a maze that wraps both ways': replayed(stored('arcade-maze-levels')),
};

const piecesOf = ({ghosts, player}) => (player ? [...ghosts, player] : ghosts);

const framesOf = ({from, view}, pitch, count = pitch * 2) =>
	Array.from({length: count}, (_, frame) =>
		piecesOf(posesOf(view, pitch, {from, to: view, moved: frame / count, held: 0})),
	);

function distance(a, b, {width, height}, pitch) {
	const along = (from, to, cells) =>
		Math.min(Math.abs(from - to), Math.abs(cells * pitch - Math.abs(from - to)));
	return along(a.x, b.x, width) + along(a.y, b.y, height);
}

describe.each(Object.entries(games))('in %s', (_, ticks) => {
	test.each([2, 3, 5])('nobody moves more than a pixel at a time, at a pitch of %i', pitch => {
		let before;
		const jumps = [];
		for (const [index, tick] of ticks.entries()) {
			for (const pieces of tick.isNewRound ? [undefined] : framesOf(tick, pitch)) {
				const steps =
					before &&
					pieces?.map((piece, who) => distance(piece, before[who], tick.view.board, pitch));
				if (steps?.some(step => step > 1)) jumps.push([index, steps]);
				before = pieces;
			}
		}

		expect(jumps).toEqual([]);
	});

	test('a ghost that catches the player is seen to touch him', () => {
		const captures = ticks.filter(({view}) => view.interlude === 'caught');
		expect(captures.length).toBeGreaterThan(0);
		for (const {from, view} of captures) {
			const pieces = piecesOf(posesOf(view, 2, {from, to: view, moved: 1, held: 0}));
			const player = pieces.at(-1);
			const hunters = pieces.filter((_, index) => view.ghosts[index]?.mood === 'hunting');
			// Sprites are three pixels across.
			expect(Math.min(...hunters.map(each => distance(each, player, view.board, 2)))).toBeLessThan(
				3,
			);
		}
	});
});

test('a slow ghost goes at an even pace', () => {
	const hall = {...mazeSetup('arcade', ['%'.repeat(66), `%G${' '.repeat(60)}%P.%`]), rules: 1};
	const xs = ticksOf(hall, 50, () => '.')
		.slice(5)
		.flatMap(tick => framesOf(tick, 5, 50).map(([{x}]) => x));
	const lengths = [...new Set(xs)].slice(1, -1).map(x => xs.filter(each => each === x).length);
	// At 62% of a cell a tick, a pixel takes 16.1 of these frames. A limp would wait 50.
	expect(lengths.filter(length => Math.abs(length - 16.1) > 5)).toEqual([]);
});

test('Pac-Man chomps as he goes, folds up when he is caught, and the walls flash for a level', () => {
	const ticks = games['a game of version 1'];
	const looks = frames => new Set(frames.map(pieces => pieces.at(-1)?.gape)).size;
	expect(looks(ticks.slice(1, 3).flatMap(tick => framesOf(tick, 3)))).toBeGreaterThanOrEqual(4);

	const interlude = name => {
		const {from, view} = ticks.find(tick => tick.view.interlude === name);
		return Array.from({length: 40}, (_, frame) =>
			posesOf(view, 3, {from, to: view, moved: 1, held: frame / 40}),
		);
	};

	const death = interlude('caught').map(piecesOf);
	expect([death[0].length, death[20].length, death[39].length]).toEqual([5, 1, 0]);
	expect(looks(death)).toBeGreaterThan(8);
	expect(
		interlude('cleared')
			.map(({areWallsLit}) => Number(areWallsLit))
			.join(''),
	).toMatch(/^(0+1+){3}$/);
});
