import * as fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {botMove} from '../../bench/arcade-bot.js';
import {stepFrom} from '../../source/engine/board.js';
import {noCells} from '../../source/engine/cell-set.js';
import {distancesFrom} from '../../source/engine/distances.js';
import {directions, pointOf} from '../../source/engine/geometry.js';
import {playLog} from '../../source/engine/session.js';
import {undo} from '../../source/engine/undo.js';
import {letterRows} from '../../source/engine/view.js';
import {isScatter, paceOf} from '../../source/games/arcade/editions.js';
import {fruitOf, fruitTicks} from '../../source/games/arcade/fruit.js';
import {ghostKinds} from '../../source/games/arcade/ghosts.js';
import {arcade} from '../../source/games/arcade/index.js';
import {Ghost, Player} from '../../source/games/characters.js';
import {newGame, usualSetup} from '../../source/games/setup.js';
import {mazeSetup} from '../helpers/games.js';

const {clock, transcript} = arcade;
const usual = usualSetup('arcade', 7);
const dealt = (setup = {}) => arcade.start({...usual, ...setup});
const dealtOn = (...rows) => dealt(mazeSetup('arcade', rows));

/** Fruit has its own tests. On boards this small it would come with the first cookie. */
function startOn(...rows) {
	const state = dealtOn(...rows);
	return {...state, edition: {...state.edition, fruitAt: []}};
}

const play = (state, commands) =>
	[...commands].reduce((before, command) => arcade.step(before, command).state, state);
const drawn = state => letterRows(arcade.view(state)).map(row => row.replaceAll(/(.) /g, '$1'));
const moodOf = state => arcade.view(state).ghosts[0].mood;

/** Every step while the player keeps going, up to the first that `isLast`. */
function coast(start, isLast) {
	const steps = [arcade.step(start, '.')];
	while (!isLast(steps.at(-1).state)) {
		if (steps.length > 2000) throw new Error('It never happened.');
		steps.push(arcade.step(steps.at(-1).state, '.'));
	}

	return {steps, state: steps.at(-1).state, events: steps.flatMap(({events}) => events)};
}

describe('the player', () => {
	const junction = startOn('%%%%%%%', '%%%.%%%', '%P....%', '%%%%%%%');

	test.each([
		['keeps going', 'r..', ['HHH.HHH', 'H   P.H']],
		['keeps going on Move', 'r44', ['HHH.HHH', 'H   P.H']],
		['stops at a wall', 'r.....', ['HHH.HHH', 'H    PH']],
		['takes an early turn at the next opening', 'ru.', ['HHHPHHH', 'H   ..H']],
		['turns left of the way it faces', 'r2.', ['HHHPHHH', 'H   ..H']],
		['turns out of a dead end', '33', ['HHH.HHH', 'H P...H']],
		['turns round at once', 'r.l', ['HHH.HHH', 'H P ..H']],
	])('%s', (_, commands, rows) => {
		expect(drawn(play(junction, commands)).slice(1, 3)).toEqual(rows);
	});

	test('wraps on both axes', () => {
		expect(drawn(play(startOn('P..', '...'), 'lu'))).toEqual([' . ', '..P']);
	});

	test("can't pass a door", () => {
		expect(drawn(play(startOn('%.P- %'), 'rr'))).toEqual(['H.P- H']);
	});

	test('loses no time to the Menu', () => {
		expect(arcade.step(junction, '1').state).toBe(junction);
	});
});

describe('lives and levels', () => {
	test.each([1, 2, 3, 4, 5, 6])('nobody passes through a ghost from %i cells away', gap => {
		const start = play(startOn(`%.P${' '.repeat(gap)} G %`), 'r');
		const {state, events} = coast(start, ({phase}) => phase === 'caught');
		expect(events).toEqual([{type: 'caught', by: 'Chaser'}]);
		expect(state.ghosts[0].cell).toBe(state.player.cell);
	});

	test('a capture is shown, and then the game waits with the cookies as they were', () => {
		const start = startOn('%G....P.%');
		const {state: caught} = coast(start, ({phase}) => phase === 'caught');
		expect(drawn(caught)).toEqual(['H .C   .H']);
		expect(clock.period(caught)).toBeGreaterThan(clock.period(start));

		const ready = play(caught, '.');
		expect(drawn(ready)).toEqual(['HC.   P.H']);
		expect(ready.lives).toBe(2);
		expect([start, caught, ready, play(ready, '.')].map(clock.waits)).toEqual([
			true,
			false,
			true,
			false,
		]);
	});

	test('the third capture ends the game for good', () => {
		const {state, events} = coast(startOn('%G  .P.%'), arcade.outcome);
		expect(events.filter(({type}) => type === 'caught')).toHaveLength(3);
		expect(arcade.outcome(state)).toMatchObject({
			result: 10,
			reason: 'Chaser caught you on level 1.',
		});
		expect(arcade.step(state, 'r')).toEqual({state, events: []});
		expect(transcript.closing(state)).toBe('Game over!\nLevel reached: 1\nFinal score: 10\n');
	});

	test('the last cookie of a maze file leads to a faster level on the same board', () => {
		const start = startOn('%o.P%');
		const next = play(start, '...');
		expect(next).toMatchObject({level: 2, score: 60, lives: 3});
		expect(next.cookies).toBe(start.cookies);
		expect(clock.waits(next)).toBe(true);
		expect(clock.period(next)).toBeLessThan(clock.period(start));
	});

	test('a maze with no dots stays on its first level', () => {
		expect(play(startOn('P'), 'urdl....')).toMatchObject({level: 1, tick: 8, score: 0});
	});

	test('undo rewinds about a second', () => {
		const session = playLog(newGame(usual), '.'.repeat(12));
		expect(arcade.age(session.state) - arcade.age(undo(session).state)).toBeCloseTo(1.12);
	});
});

describe('a power cookie', () => {
	test('makes ghosts worth more and more', () => {
		const {state, events} = coast(startOn('%GGGG oP.%'), ({ghostsEaten}) => ghostsEaten === 4);
		expect(events).toEqual([
			{type: 'power'},
			...[200, 400, 800, 1600].map(points => ({type: 'ateGhost', points})),
		]);
		expect(state.score).toBe(3050);
	});

	test('flashes before it wears off', () => {
		const {steps} = coast(startOn('%G%oP.%'), state => moodOf(state) === 'hunting');
		const moods = steps.map(({state}) => moodOf(state)[0]).join('');
		expect(moods).toMatch(/^e{30,}ffeeefffeeeffh$/);
		expect(drawn(steps[0].state)).toEqual(['HcHP .H']);
	});

	test('counts only the ticks on which a ghost is safe to touch', () => {
		const start = startOn('%PG.%');
		const withPower = power => ({...start, power, ghosts: [start.ghosts[0].with({edible: true})]});
		const shown = state => transcript.report({state, events: []}, []);
		expect(shown(withPower(2))).toContain('Power: 1\nH P c');
		expect(play(withPower(2), 'r').score).toBe(200);
		expect(shown(withPower(1))).toContain('Cookies: 1\nH P C');
		expect(play(withPower(1), 'r').phase).toBe('caught');
	});

	test('leaves the player in view on top of an eaten ghost', () => {
		expect(drawn(play(startOn('%%%%%%%%', '%PoG  .%', '%%%%%%%%'), 'rr'))[1]).toMatch(/^H  P/);
	});

	test('sends an eaten ghost home, harmless, to come out again', () => {
		const start = startOn('%.G     oP%');
		const {state: fed} = coast(
			{...start, ghosts: [start.ghosts[0].at(7)]},
			({ghostsEaten}) => ghostsEaten === 1,
		);
		expect(moodOf(fed)).toBe('eaten');
		const {state} = coast(play(fed, 'r'), later => moodOf(later) !== 'eaten');
		expect(state).toMatchObject({lives: 3, phase: 'running'});
		expect(drawn(state)).toEqual(['H.C      PH']);
	});
});

describe('the ghosts', () => {
	const start = arcade.start(usual);

	test('are four Ghosts that can be told apart', () => {
		expect(start.ghosts.every(ghost => ghost instanceof Ghost)).toBe(true);
		for (const key of ['letter', 'name', 'tint']) {
			expect(new Set(arcade.view(start).ghosts.map(ghost => ghost[key])).size).toBe(4);
		}
	});

	test('make for different points', () => {
		const board = {width: 20, height: 20};
		const ghosts = ghostKinds.map(Kind => new Kind(0));
		const targets = cell => {
			const hunt = {board, ghosts, player: new Player(cell, 'right')};
			return ghosts.map(ghost => Object.values(ghost.target(hunt)).join());
		};

		expect(targets(10 * 20 + 5)).toEqual(['5,10', '9,10', '14,20', '5,10']);
		expect(targets(2 * 20 + 1)).toEqual(['1,2', '5,2', '6,4', '0,19']);
	});

	test('scatter to their corner, and chase in between', () => {
		const room = Array(9).fill('%         %');
		const open = startOn(
			'%'.repeat(11),
			...room.with(4, '%    G.   %').with(8, '%P        %'),
			'%'.repeat(11),
		);
		const after = roundTick =>
			pointOf(open.arena.board, play({...open, roundTick}, '.'.repeat(12)).ghosts[0].cell);
		expect(after(0).y).toBeLessThan(5);
		expect(after(paceOf(open).scatter + 1).y).toBeGreaterThan(5);
		expect([0, 100, 175, 250].map(tick => isScatter(paceOf(open), tick))).toEqual([
			true,
			false,
			true,
			false,
		]);
	});

	test.each(['-', ' '])('leave a house by its far side, through a "%s"', door => {
		const house = startOn(
			'%%%%%%%%%%',
			'%........%',
			`%.%%%%${door}%.%`,
			'%.%    %.%',
			'%.%GGGG%.%',
			'%.%%%%%%.%',
			'%........%',
			'%%%%%%%%%%',
			'%%%P%%%%%%',
		);
		const {state} = coast(house, ({ghosts}) => ghosts.at(-1).status.task === 'roaming');
		expect(state.ghosts.map(ghost => ghost.status.task)).toEqual(Array(4).fill('roaming'));
		expect(pointOf(state.arena.board, state.ghosts.at(-1).cell).y).toBe(1);
	});

	test('number one for each start, up to four', () => {
		expect(['P', 'PGG', 'PGGGGGG'].map(row => startOn(row).ghosts.length)).toEqual([0, 2, 4]);
	});
});

const nextLevel = state =>
	play({...state, phase: 'cleared', cookies: noCells(state.arena.board)}, '.');

/** The cells that the first ghost is in, tick by tick. */
function trackOf(start, ticks) {
	let state = start;
	return Array.from({length: ticks}, () => (state = play(state, '.')).ghosts[0].cell);
}

test('each level has a new maze', () => {
	const levels = [dealt(), nextLevel(dealt()), nextLevel(nextLevel(dealt()))];
	expect(new Set(levels.map(state => String(drawn(state)))).size).toBe(3);
	expect(drawn(nextLevel(dealt()))).toEqual(drawn(levels[1]));
});

describe('fruit', () => {
	const hall = dealtOn('%P..........%');

	test('comes twice a level, where the player started', () => {
		const steps = Array.from({length: 9}, (_, ticks) =>
			arcade.step(play(hall, 'r'.repeat(ticks)), 'r'),
		);
		expect(
			steps.flatMap(({events}, tick) => (events[0]?.type === 'fruit' ? tick + 1 : [])),
		).toEqual([3, 7]);
		expect(drawn(steps[2].state)).toEqual(['H%  P.......H']);
	});

	test('is eaten for its points, once', () => {
		const {state, events} = arcade.step(play(hall, 'rrrll'), 'l');
		expect(events).toEqual([{type: 'ateFruit', name: 'Cherry', points: 100}]);
		expect(play(state, 'rl').score).toBe(130);
	});

	test('goes if it is left', () => {
		const waiting = play(dealtOn('%P...%', '%%%%.%', '%%...%', '%%%%%%'), 'rrr');
		const isThere = ticks => arcade.view(play(waiting, '.'.repeat(ticks))).fruit !== undefined;
		expect([isThere(fruitTicks - 1), isThere(fruitTicks)]).toEqual([true, false]);
	});

	test('is worth more on every level', () => {
		const points = Array.from({length: 12}, (_, level) => fruitOf(level + 1).points);
		expect(points.filter((each, index) => each <= points[index - 1])).toEqual([]);
	});
});

test('an extra life comes once, and saves a player who is caught as he wins it', () => {
	const {state, events} = arcade.step({...dealtOn('%.P...%'), score: 4990}, 'l');
	expect([state.lives, events[0], play(state, 'rr').lives]).toEqual([4, {type: 'extraLife'}, 4]);

	const last = dealtOn('%G.P.%');
	const roaming = last.ghosts.map(ghost => ghost.with({task: 'roaming'}));
	expect(play({...last, ghosts: roaming, score: 4990, lives: 1, tick: 1}, 'l')).toMatchObject({
		phase: 'caught',
		lives: 2,
	});
});

describe('a ghost', () => {
	const moves = track =>
		track.filter((cell, index) => index > 0 && cell !== track[index - 1]).length;
	const corridor = (row, wall = '%'.repeat(row.length)) =>
		dealtOn(wall, row, wall, '%P.%'.padEnd(row.length, '%'));

	test('is nearly as fast as the player on the first level, and half as fast in a tunnel', () => {
		expect(moves(trackOf(corridor(`%G${' '.repeat(30)}%`), 21))).toBe(18);
		expect(moves(trackOf(corridor('G       '), 21))).toBe(10);
	});

	test('turns round when scatter and chase change over', () => {
		const hall = corridor(`%G${' '.repeat(90)}%`);
		const track = trackOf(hall, 60);
		expect(track.lastIndexOf(Math.max(...track)) + 2 - paceOf(hall).scatter).toBeOneOf([0, 1]);
		expect(track.at(-1)).toBeLessThan(Math.max(...track) - 5);
	});

	test('turns round at a power cookie, and not when that wears off', () => {
		const wall = '%'.repeat(70);
		const hall = dealtOn(
			wall,
			`%G${' '.repeat(67)}%`,
			wall,
			`%.${' '.repeat(25)}o${' '.repeat(38)}P  %`,
			wall,
		);
		const track = trackOf(
			{...hall, edition: {...hall.edition, paces: [{...paceOf(hall), scatter: 999, power: 20}]}},
			62,
		);
		const turn = track.lastIndexOf(Math.max(...track));
		expect(turn).toBeOneOf([37, 38]);
		expect(track.slice(turn)).toEqual(track.slice(turn).toSorted((a, b) => b - a));
	});

	test('that is the Chaser speeds up when few cookies are left', () => {
		const hall = corridor(`%G${' '.repeat(60)}%`);
		const few = {...hall, arena: {...hall.arena, cookies: {count: 11}}};
		expect([hall, few].map(state => moves(trackOf(state, 41)))).toEqual([36, 38]);
	});

	test('leaves nothing to chance while the player eats', () => {
		const cellsAfter = seed => {
			let state = dealt();
			state = {...state, setup: {...state.setup, seed}};
			for (let tick = 0; tick < 120; tick++) state = play(state, botMove(state));
			return state.ghosts.map(({cell}) => cell);
		};

		expect(cellsAfter(1)).toEqual(cellsAfter(2));
	});
});

test.each([
	['a generated maze', () => dealt({width: 21, height: 15})],
	[
		'a pocket that straight-line ghosts circle beside',
		() =>
			dealtOn(
				'%%%%%%%%%%%%%%%',
				'%.............%',
				'%.%%%%%%%%%%%.%',
				'%.%P%.....%...%',
				'%.%.%.%%%.%.%%%',
				'%...%.....G...%',
				'%%%%%%%%%%%%%%%',
			),
	],
])('no cell of %s is a safe place to stand', (_, deal) => {
	const start = deal();
	const {board} = start.arena;
	const lifetimes = [...distancesFrom(board, [start.player.cell])].flatMap((steps, cell) => {
		const wall = directions.find(way => stepFrom(board, cell, way) === undefined);
		if (steps < 0 || !wall) return [];
		let state = {...start, player: new Player(cell, wall), wanted: wall};
		while (state.phase !== 'caught' && state.tick < 400) state = play(state, '.');
		return state.tick;
	});
	expect(Math.max(...lifetimes)).toBeLessThan(130);
});

describe('in any game', () => {
	const commands = fc.string({
		unit: fc.constantFrom(...'1234urdl...'),
		maxLength: 300,
		size: 'max',
	});
	const anyMaze = fc
		.tuple(fc.integer({min: 1, max: 6}), fc.integer({min: 1, max: 6}))
		.chain(([width, height]) => {
			const row = fc.string({
				unit: fc.constantFrom(...'%%..o-G  '),
				minLength: width,
				maxLength: width,
			});
			return fc.array(row, {minLength: height, maxLength: height});
		})
		.map(([first, ...rest]) => startOn(`P${first.slice(1)}`, ...rest));

	test('nobody enters a wall, and every event has its words', async () => {
		const property = fc.property(anyMaze, commands, (start, log) => {
			let state = start;
			for (const command of log) {
				const step = arcade.step(state, command);
				const {player, ghosts, groundAt} = arcade.view(step.state);
				expect([player, ...ghosts].map(({cell}) => groundAt(cell))).not.toContain('wall');
				for (const event of step.events) expect(arcade.screen.message(event)).toMatch(/^.{1,38}$/);
				state = step.state;
			}
		});
		await fc.assert(property, {seed: 1, numRuns: 100});
	});

	test('a ghost that is shown in lower case never catches the player on the next tick', async () => {
		const property = fc.property(anyMaze, commands, fc.nat(6), (start, log, power) => {
			const ghosts = start.ghosts.map(ghost => ghost.with({edible: power > 0}));
			let state = {...start, power, ghosts};
			for (const command of log.slice(0, 60)) {
				const step = arcade.step(state, command);
				const caught = step.events.find(({type}) => type === 'caught');
				const captor = arcade.view(state).ghosts.find(({name}) => name === caught?.by);
				if (caught) expect([captor.mood, captor.letter]).toEqual(['hunting', caught.by[0]]);
				state = step.state;
			}
		});
		await fc.assert(property, {seed: 1, numRuns: 300});
	});

	test('the lines of plain mode replay the commands exactly', async () => {
		const property = fc.property(fc.nat(), commands, (seed, log) => {
			let live = arcade.start({...usual, seed});
			let typed = live;
			for (const command of log) {
				typed = play(typed, transcript.spell(live, command).map(transcript.read));
				live = play(live, command);
			}

			expect(typed).toEqual(live);
		});
		await fc.assert(property, {seed: 1, numRuns: 30});
	});
});

test('plain mode shows the events, the figures and the board', () => {
	expect(transcript.report(arcade.step(startOn('%.oP-G%'), 'l'), [])).toBe(
		'Power cookie! Eat the ghosts!\n' +
			'Score: 50  Lives: 3  Level: 1  Cookies: 1  Power: 49\n' +
			'H . P   - c H\n\n',
	);
});
