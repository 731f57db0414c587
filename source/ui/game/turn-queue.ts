import type {Command} from '../../engine/commands.js';
import type {Session} from '../../engine/session.js';

/** Two turns can be meant within a tick, as round the end of a wall. A held key counts once. */
export const enqueue = (queued: readonly Command[], command: Command): readonly Command[] =>
	queued.at(-1) === command ? queued : [...queued, command].slice(-2);

/**
 * The commands to play from this tick on. One that would not turn the player gives way to a later
 * one, which might otherwise miss its junction.
 */
export function dueCommands(
	{rules, state}: Session,
	queued: readonly Command[],
): readonly Command[] {
	if (queued.length < 2) return queued;
	const facingIn = (each: unknown) => rules.view(each).player.facing;
	return facingIn(rules.step(state, queued[0]!).state) === facingIn(state)
		? queued.slice(1)
		: queued;
}
