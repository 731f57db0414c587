import * as fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {Command} from '../../source/engine/commands.js';
import {directions, pointOf} from '../../source/engine/geometry.js';
import {seededRandom} from '../../source/engine/random.js';
import {logOf, playLog} from '../../source/engine/session.js';
import {isCaptor} from '../../source/engine/view.js';
import {arcade} from '../../source/games/arcade/index.js';
import {newGame, usualSetup} from '../../source/games/setup.js';
import {posesOf, progressAt} from '../../source/ui/board/motion.js';
import {dueAt, motionOf, nextTick, steer} from '../../source/ui/game/real-time.js';
import {mazeSetup} from '../helpers/games.js';

const period = arcade.clock.period(newGame(usualSetup('arcade', 1)).state);

/** A game and its clock, with no screen. */
class Player {
	now = 0;
	/** Each session that the game has had, with the time and the motion of its coming. */
	history = [];

	constructor(session) {
		this.running = {session};
	}

	get view() {
		return arcade.view(this.running.session.state);
	}

	get place() {
		return pointOf(this.view.board, this.view.player.cell);
	}

	poses(pitch) {
		const motion = motionOf(this.running);
		return posesOf(this.view, pitch, motion && progressAt(motion, this.now));
	}

	press(command) {
		return this.#take(steer(this.running, command, this.now));
	}

	wait(milliseconds) {
		const end = this.now + milliseconds;
		while (dueAt(this.running) <= end) {
			this.now = Math.max(this.now, dueAt(this.running));
			this.#take(nextTick(this.running, this.now));
		}

		this.now = end;
		return this;
	}

	#take(running) {
		const {session} = running;
		if (session !== this.running.session)
			this.history.push({session, at: this.now, motion: motionOf(running)});
		this.running = running;
		return this;
	}
}

const on = (...rows) => new Player(newGame(mazeSetup('arcade', rows)));
const always = (...parts) => fc.assert(fc.property(...parts), {seed: 1, numRuns: 60});
const between = (min, max) => fc.integer({min: Math.ceil(min), max: Math.floor(max)});

function cellsApart(a, b, {width, height}, pitch) {
	const along = (gap, side) => Math.abs(gap - side * Math.round(gap / side));
	return along((a.x - b.x) / pitch, width) + along((a.y - b.y) / pitch, height);
}

describe('a reversal', () => {
	const hall = () => on(`%P${'.'.repeat(20)}%`).press('r');

	test('turns the sprite at once, and moves it back within 50 ms at the median', () => {
		const delays = Array.from({length: period}, (_, phase) => {
			const game = hall().wait(5 * period + phase);
			const {x} = game.poses(3).player;
			expect(game.press('l').poses(3).player).toMatchObject({x, facing: 'left'});
			const pressedAt = game.now;
			while (game.poses(3).player.x === x) game.wait(1);
			expect(game.poses(3).player.x).toBe(x - 1);
			return game.now - pressedAt;
		}).sort((a, b) => a - b);
		// That leaves room for the wait for a frame.
		expect(delays[period >> 1]).toBeLessThan(35);
		expect(delays.at(-1)).toBeLessThan(100);
	});

	test('is never followed by a step forward', async () => {
		await always(between(period, 4 * period), time => {
			const game = hall().wait(time).press('l');
			const xs = Array.from({length: 50}, () => game.wait(10).poses(6).player.x);
			expect(xs).toEqual(xs.toSorted((a, b) => b - a));
		});
	});

	test('leaves the cookie that the player did not reach', () => {
		const scoreAfter = ticks =>
			hall()
				.wait(ticks * period)
				.press('l')
				.wait(3 * period).running.session.state.score;
		expect([scoreAfter(2.4), scoreAfter(2.6)]).toEqual([20, 30]);
	});
});

describe('at a junction five cells on', () => {
	const game = () =>
		on('%%%%%%%%%%%%', '%..........%', '%%%%%%.%%%%%', '%P.........%', '%%%%%%%%%%%%').press('r');
	const arrival = 5 * period;

	test('a turn is taken if it is early, or up to half a cell late', async () => {
		await always(between(1, arrival + period / 2 - 1), time => {
			expect(
				game()
					.wait(time)
					.press('u')
					.wait(8 * period).place,
			).toEqual({x: 6, y: 1});
		});
		expect(
			game()
				.wait(arrival + period / 2)
				.press('u')
				.wait(8 * period).place,
		).toEqual({x: 10, y: 3});
	});

	test('Up within two cells of it, and then the reverse, are both taken', async () => {
		await always(between(-2 * period, period / 2 - 1), between(0, 2 * period), (early, gap) => {
			const {place} = game()
				.wait(arrival + early)
				.press('u')
				.wait(gap)
				.press('l')
				.wait(12 * period);
			expect(place).toEqual({x: 1, y: 1});
		});
	});

	test('the reverse is taken at once if the junction is further off', () => {
		const {place} = game()
			.wait(2.2 * period)
			.press('u')
			.wait(20)
			.press('l')
			.wait(2 * period);
		expect(place).toEqual({x: 1, y: 3});
	});

	test('Down takes back an Up', () => {
		const {place} = game()
			.wait(4.2 * period)
			.press('u')
			.press('d')
			.wait(8 * period);
		expect(place).toEqual({x: 10, y: 3});
	});

	test('Turn Left turns from the way that the player faces, and Move changes nothing', () => {
		const {place} = game()
			.wait(4.2 * period)
			.press('2')
			.press('4')
			.wait(8 * period);
		expect(place).toEqual({x: 6, y: 1});
	});
});

test.each([7, 8, 9, 10])('a ghost %i cells off can be fled until it is within a cell', gap => {
	const start = () => on(`%.     P${' '.repeat(gap - 1)}G%`).press('r');
	const coasting = start();
	while (!coasting.view.interlude) coasting.wait(1);
	const fleeing = start()
		.wait(coasting.now - 2)
		.press('l')
		.wait(3 * period);
	expect(fleeing.history.filter(({session}) => session.state.phase === 'caught')).toEqual([]);
});

test('the player can back out of a turn that leads into a ghost', () => {
	const start = () =>
		on('%%%%G%%%%%', ...Array(3).fill('%%%% %%%%%'), '%P.......%', '%%%%%%%%%%')
			.press('r')
			.wait(2 * period)
			.press('u')
			.wait(1.3 * period);
	expect(start().wait(period).view.interlude).toBe('caught');
	expect(
		start()
			.press('d')
			.wait(3 * period).running.session.state,
	).toMatchObject({phase: 'running', lives: 3});
});

test('a late key never plays a tick again so that it ends in a ghost', () => {
	// The ghost is at his heels.
	for (let time = period; time < 8 * period; time += 10) {
		const game = on(`%GP${'.'.repeat(20)}%`)
			.press('r')
			.wait(time)
			.press('l');
		expect(arcade.view(game.running.tick.after.state).interlude).toBeUndefined();
	}
});

describe('with keys at random times', () => {
	const pitch = 30;
	const frameTime = 10;

	/** A whole game, frame by frame. Keys come about as fast as a hand can press them. */
	function film(seed) {
		const random = seededRandom(seed, 99);
		const size = {width: 15 + (seed % 3) * 6, height: 11 + (seed % 2) * 4};
		const game = new Player(newGame({...usualSetup('arcade', seed), ...size}));
		const frames = [];
		while (!arcade.outcome(game.running.session.state) && frames.length < 2000) {
			const key = random(seed % 2 ? 12 : 30) === 0 ? directions[random(4)] : undefined;
			if (key) game.press(Command[key]);
			const {view, running} = game;
			frames.push({poses: game.poses(pitch), view, tick: running.tick});
			game.wait(frameTime);
		}

		return {game, frames};
	}

	const films = Array.from({length: 14}, (_, seed) => film(seed));
	const piecesOf = ({player, ghosts}) => [player, ...ghosts];

	test('nobody jumps', () => {
		const steps = films.flatMap(({frames}) =>
			frames.slice(1).flatMap(({poses, view, tick}, index) => {
				const last = frames[index];
				const [pieces, before] = [piecesOf(poses), piecesOf(last.poses)];
				if (!tick || pieces.length !== 5 || before.length !== 5) return [];
				return [pieces.map((piece, who) => cellsApart(piece, before[who], view.board, pitch))];
			}),
		);
		// A third of a cell is a pixel at 120x30.
		expect(steps.filter(each => Math.max(...each) > 1 / 3)).toEqual([]);
	});

	test('nobody cuts a corner by more than half a cell', () => {
		const grounds = films.flatMap(({frames}) =>
			frames.flatMap(({poses, view: {board, groundAt}}) =>
				piecesOf(poses)
					.filter(Boolean)
					.map(({x, y}) => [Math.round(x / pitch), Math.round(y / pitch)])
					.map(([x, y]) => groundAt(y * board.width + ((x + board.width) % board.width))),
			),
		);
		expect(new Set(grounds)).not.toContain('wall');
	});

	test('nothing is taken back, and the record replays every session that was shown', () => {
		for (const {game} of films) {
			const log = logOf(game.running.session);
			expect(game.history).toHaveLength(log.length);
			let replay = newGame(game.running.session.setup);
			const sightOf = ({state: {score, lives, player, ghosts}}) =>
				String([score, lives, ...[player, ...ghosts].map(({cell}) => cell)]);
			const replayed = [...log].map(command => sightOf((replay = playLog(replay, command))));
			expect(game.history.map(({session}) => sightOf(session))).toEqual(replayed);
		}
	});

	test('keys neither hurry nor delay the clock', () => {
		for (const {frames} of films) {
			const ticks = [...new Map(frames.map(({tick}) => [tick?.at, tick])).values()].filter(Boolean);
			const lateness = ticks
				.slice(1)
				.flatMap((tick, index) =>
					arcade.clock.waits(tick.before.state)
						? []
						: tick.at - ticks[index].at - arcade.clock.period(tick.before.state),
				);
			expect(new Set(lateness)).toEqual(new Set([0]));
		}
	});

	test('a death is played only when the two are seen within a cell of each other', () => {
		const deaths = films.flatMap(({game}) =>
			game.history.filter(({motion}) => motion?.to.interlude === 'caught'),
		);
		expect(deaths.length).toBeGreaterThan(15);
		for (const {at, motion} of deaths) {
			const view = motion.to;
			const {player, ghosts} = posesOf(view, 3000, progressAt(motion, at));
			const captors = ghosts.filter((_, index) => isCaptor(view.ghosts[index], view));
			const gaps = captors.map(ghost => cellsApart(ghost, player, view.board, 3000));
			expect(Math.min(...gaps)).toBeLessThan(1.01);
		}
	});
});
