import {Command, facingAfter} from '../../engine/commands.js';
import {type Direction, turn} from '../../engine/geometry.js';
import {outcomeOf, play, type Session} from '../../engine/session.js';
import {type Glide, glideBetween, isCaughtAt, type Motion, motionBetween} from '../board/motion.js';

/**
 * The tick that is being shown. Until the pieces are half way it is only tried out, and a key can
 * play it again another way. Then it becomes final: its session is the game's, to score and to save.
 */
export type Tick = {
	readonly before: Session;
	readonly after: Session;
	/** When it began. Every time here is on the clock of `performance.now`. */
	readonly at: number;
	/** At most two turns that wait for the next ticks. */
	readonly queued: readonly Direction[];
	readonly glide?: Glide;
};

/** A game in real time. It has no tick while the clock is stopped. */
export type Running = {readonly session: Session; readonly tick?: Tick};

type Ticking = Required<Running>;

/** A turn whose opening is within so many cells is taken before any key that follows it. */
const turnReach = 2;

const opposite = (direction: Direction) => turn(direction, 2);
const viewOf = ({rules, state}: Session) => rules.view(state);
const facingOf = (session: Session) => viewOf(session).player.facing;
const isCaught = (session: Session) => viewOf(session).interlude === 'caught';
const isFinal = ({session, tick}: Ticking) => session.state === tick.after.state;
const commandFor = (direction?: Direction) => Command[direction ?? 'wait'];

/** The way that the player went in a tick, unless he stood still. */
const stepBetween = (before: Session, after: Session): Direction | undefined =>
	viewOf(before).player.cell === viewOf(after).player.cell ? undefined : facingOf(after);

/** The turn that earlier keys have asked for, if the player is about to take it. */
function comingTurn({after, queued}: Tick): Direction | undefined {
	let session = after;
	for (let cells = 0; cells < turnReach; cells++) {
		const {interlude} = viewOf(session);
		if (interlude && interlude !== 'meal') break;
		const next = play(session, commandFor(queued[0]));
		const step = stepBetween(session, next);
		if (step !== facingOf(after)) return step;
		session = next;
	}

	return undefined;
}

/** The tick played again with a late key, if the player can go that way and live. */
function replayed({before, after}: Tick, direction: Direction): Session | undefined {
	const step = stepBetween(before, after);
	// A turn that was just taken must not be lost to the next one.
	const hasTurned = step !== undefined && step !== facingOf(before);
	if (direction === step || (hasTurned && direction !== opposite(step))) return undefined;
	const again = play(before, commandFor(direction));
	// Backing out of a fatal turn is worth it, whichever way that leaves him going.
	const helps = stepBetween(before, again) === direction || (hasTurned && isCaught(after));
	return helps && !isCaught(again) ? again : undefined;
}

function withKey(running: Ticking, direction: Direction): Tick {
	const {tick} = running;
	const first = comingTurn(tick);
	if (first === direction) return {...tick, queued: tick.queued.slice(0, 1)};
	// The opposite of a turn corrects it. Any other key follows it.
	if (first && direction !== opposite(first)) return {...tick, queued: [first, direction]};
	const after = isFinal(running) ? undefined : replayed(tick, direction);
	return after ? {...tick, after, queued: []} : {...tick, queued: [direction]};
}

/** Whether the next tick will lead straight back, so that the picture need not wait for it. */
function isTurningBack(running: Ticking): boolean {
	const {before, after, queued} = running.tick;
	const step = stepBetween(before, after);
	if (!step || !isFinal(running) || viewOf(after).interlude) return false;
	return queued[0] === opposite(step);
}

function tickMotion(running: Ticking): Motion {
	const {before, after, at, queued, glide} = running.tick;
	const motion = motionBetween(after.rules, before.state, after.state, at)!;
	const {to} = motion;
	const step = stepBetween(before, after);
	const facing = !step || queued[0] === opposite(step) ? queued[0] : undefined;
	if (!isTurningBack(running)) return {...motion, glide, facing};
	// As if he came to his cell from the far side. The glide then makes one even way back of it.
	return {...motion, glide, to: {...to, player: {...to.player, facing: facing!}}};
}

/** Where a change has moved the pieces, lets them glide on from where they were seen. */
function smoothed(old: Ticking, running: Ticking, at: number): Running {
	const {session, tick} = running;
	const turnsBack = isTurningBack(running);
	if (tick.after === old.tick.after && turnsBack === isTurningBack(old)) return running;
	const motion = tickMotion(running);
	const until = turnsBack ? tick.at + 2 * motion.moveTime : at + motion.moveTime;
	return {session, tick: {...tick, glide: glideBetween(tickMotion(old), motion, at, until)}};
}

/** Takes a key. One that starts the clock plays a tick, which is final at once unless it kills. */
export function steer({session, tick}: Running, command: Command, at: number): Running {
	if (!tick) {
		const after = play(session, command);
		if (outcomeOf(session) || session.rules.clock!.waits(after.state)) return {session: after};
		return {
			session: isCaught(after) ? session : after,
			tick: {before: session, after, at, queued: []},
		};
	}

	const old = {session, tick};
	if (command === Command.wait || command === Command.move) return old;
	const direction = facingAfter(facingOf(tick.after), command);
	return smoothed(old, {session, tick: withKey(old, direction)}, at);
}

/**
 * Does what is due: makes the tick final, or else begins the next. The clock stops at a new round,
 * and when the last death has been shown.
 */
export function nextTick({session, tick}: Running, at: number): Running {
	if (!tick || outcomeOf(session)) return {session};
	if (!isFinal({session, tick})) return smoothed({session, tick}, {session: tick.after, tick}, at);

	const [first, second] = tick.queued;
	const after = play(session, commandFor(first));
	if (session.rules.clock!.waits(after.state)) return {session: after};
	// The second turn waits for as long as the first has not come to its opening.
	const queued = !second ? [] : stepBetween(session, after) === first ? [second] : tick.queued;
	return {session, tick: {before: session, after, at, queued, glide: tick.glide}};
}

/** When to call `nextTick`. */
export function dueAt({session, tick}: Running): number | undefined {
	if (!tick) return undefined;
	const motion = tickMotion({session, tick});
	if (isFinal({session, tick})) return tick.at + motion.period;
	// A death waits until the two are seen to touch, and a key can still prevent it until then.
	const times = [0.5, 0.6, 0.7, 0.8, 0.9, 1].map(share => tick.at + share * motion.moveTime);
	return isCaught(tick.after)
		? (times.find(time => isCaughtAt(motion, time)) ?? times.at(-1))
		: times[0];
}

export const motionOf = ({session, tick}: Running): Motion | undefined =>
	tick && tickMotion({session, tick});
