import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {pointOf} from '../../source/engine/geometry.js';
import {playLog} from '../../source/engine/session.js';
import {undo} from '../../source/engine/undo.js';
import {letterRows} from '../../source/engine/view.js';
import {isScatter, paceOf} from '../../source/games/arcade/editions.js';
import {ghostKinds} from '../../source/games/arcade/ghosts.js';
import {arcade} from '../../source/games/arcade/index.js';
import {Ghost, Player} from '../../source/games/characters.js';
import {newGame} from '../../source/games/setup.js';

const {clock, transcript} = arcade;
const usual = {mode: 'arcade', seed: 1, rules: 2, ...arcade.boards.usual};
/** Fruit has its own tests. On boards this small it would come with the first cookie. */
function startOn(...rows) {
	const state = arcade.start({...usual, maze: {name: 'test', rows}});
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
		const {state, events} = coast(startOn('%GGGG oP.%'), ({streak}) => streak === 4);
		expect(events).toEqual([
			{type: 'power'},
			...[200, 400, 800, 1600].map(points => ({type: 'ateGhost', points})),
		]);
		expect(state.score).toBe(3050);
	});

	test('flashes before it wears off', () => {
		const {steps} = coast(startOn('%G%oP.%'), state => moodOf(state) === 'hunting');
		const moods = steps.map(({state}) => moodOf(state)[0]).join('');
		expect(moods).toMatch(/^e{30,}(ffee)+ffh$/);
		expect(drawn(steps[0].state)).toEqual(['HcHP .H']);
	});

	test('leaves the player in view on top of an eaten ghost', () => {
		expect(drawn(play(startOn('%%%%%%%%', '%PoG  .%', '%%%%%%%%'), 'rr'))[1]).toMatch(/^H  P/);
	});

	test('sends an eaten ghost home, harmless, to come out again', () => {
		const start = startOn('%.G     oP%');
		const {state: fed} = coast(
			{...start, ghosts: [start.ghosts[0].at(7)]},
			({streak}) => streak === 1,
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

	test('nobody enters a wall, and every event has its words', () => {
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
		fc.assert(property, {seed: 1, numRuns: 100});
	});

	test('the lines of plain mode replay the commands exactly', () => {
		const property = fc.property(fc.nat(), commands, (seed, log) => {
			let live = arcade.start({...usual, seed});
			let typed = live;
			for (const command of log) {
				typed = play(typed, transcript.spell(live, command).map(transcript.read));
				live = play(live, command);
			}

			expect(typed).toEqual(live);
		});
		fc.assert(property, {seed: 1, numRuns: 30});
	});
});

test('plain mode shows the events, the figures and the board', () => {
	expect(transcript.report(arcade.step(startOn('%.oP-G%'), 'l'), [])).toBe(
		'Power cookie! Eat the ghosts!\n' +
			'Score: 50  Lives: 3  Level: 1  Cookies: 1  Power: 50\n' +
			'H . P   - c H\n\n',
	);
});
