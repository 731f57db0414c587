import {Command} from '../../engine/commands.js';
import type {Rules} from '../../engine/rules.js';
import {outcomeOf, play, type Session} from '../../engine/session.js';
import type {Motion} from '../board/use-moment.js';

/** The tick that is being shown. Every time here is on the clock of `performance.now`. */
export type Tick = {
	/** The session as it was before this tick. */
	readonly before: Session;
	readonly at: number;
	/** Keys that wait for the next ticks. */
	readonly queued: readonly Command[];
};

/** A game in real time. It has no tick while the clock is stopped. */
export type Running = {readonly session: Session; readonly tick?: Tick};

/** Milliseconds that a move takes on the screen, in a mode with no clock. */
const slideTime = 90;

function playTick(before: Session, commands: readonly Command[], at: number): Running {
	if (outcomeOf(before)) return {session: before};
	const [command = Command.wait, ...queued] = commands;
	const session = play(before, command);
	return before.rules.clock!.waits(session.state)
		? {session}
		: {session, tick: {before, at, queued}};
}

/** Takes a key, and starts the clock if it is stopped. */
export function steer({session, tick}: Running, command: Command, at: number): Running {
	if (!tick) return playTick(session, [command], at);
	if (command === Command.wait || tick.queued.at(-1) === command) return {session, tick};
	return {session, tick: {...tick, queued: [...tick.queued, command].slice(-2)}};
}

/** Plays the tick that is due. The clock stops at a new round, and when the game is over. */
export function nextTick({session, tick}: Running, at: number): Running {
	if (!tick) return {session};
	const {rules, state} = session;
	const {queued} = tick;
	const facingIn = (each: unknown) => rules.view(each).player.facing;
	// A key that would not turn the player gives way to a later one, which might miss its junction.
	const givesWay =
		queued.length > 1 && facingIn(rules.step(state, queued[0]!).state) === facingIn(state);
	return playTick(session, givesWay ? queued.slice(1) : queued, at);
}

/** When to call `nextTick`. */
export const dueAt = ({session, tick}: Running): number | undefined =>
	tick && tick.at + session.rules.clock!.period(session.state);

export const motionOf = ({session, tick}: Running): Motion | undefined =>
	tick && motionBetween(session.rules, tick.before.state, session.state, tick.at);

/** How to animate one step that begins at `at`, and is shown `speed` times faster than life. */
export function motionBetween(
	rules: Rules,
	from: unknown,
	to: unknown,
	at: number,
	speed = 1,
): Motion | undefined {
	const {clock} = rules;
	// A new round puts the pieces back, and they don't run there.
	if (clock?.waits(to)) return undefined;
	return {
		from: rules.view(from),
		at,
		moveTime: (clock?.moveTime(to) ?? slideTime) / speed,
		period: (clock?.period(to) ?? slideTime) / speed,
	};
}
