import {Command, facingAfter, isStep} from './commands.js';
import type {GameEvent, Plan, Rules} from './rules.js';
import type {Setup} from './setup.js';

const checkpointSpacing = 256;

/** A state and the commands played since. Undo replays from the last checkpoint. */
type Checkpoint = {
	readonly start: unknown;
	readonly commands: string;
	readonly previous?: Checkpoint;
};

/** A game with its history. Every function here is pure. */
export type Session = {
	readonly rules: Rules;
	readonly setup: Setup;
	readonly state: unknown;
	/** What the last command did. */
	readonly events: readonly GameEvent[];
	readonly checkpoint: Checkpoint;
	/** How many commands led to `state`. */
	readonly position: number;
	/** The commands that redo would play, next first. */
	readonly undone: string;
	/** Whether the player had help of any kind. Such games are ranked apart. */
	readonly assisted: boolean;
	/** Whether the player was shown a hint. Unlike other help, that outlasts starting over. */
	readonly hinted: boolean;
	/** The solver's count for the whole game, once it is known. It is null on a board with no par. */
	readonly par?: number | null;
	/** What is left of the last hint's route, until the player leaves it. */
	readonly plan?: Plan;
};

export function begin(rules: Rules, given: Setup): Session {
	// A copy, so that two tries at one deal can be told apart by their setups.
	const setup = {...given};
	const state = rules.start(setup);
	const checkpoint = {start: state, commands: ''};
	return {
		rules,
		setup,
		state,
		events: [],
		checkpoint,
		position: 0,
		undone: '',
		assisted: false,
		hinted: false,
	};
}

function append(session: Session, command: Command, undone: string): Session {
	const {rules, setup, checkpoint, position, assisted, hinted, par} = session;
	const {state, events} = rules.step(session.state, command);
	const next =
		checkpoint.commands.length < checkpointSpacing
			? {
					start: checkpoint.start,
					commands: checkpoint.commands + command,
					previous: checkpoint.previous,
				}
			: {start: session.state, commands: command, previous: thinned(flattened(checkpoint))};
	return {
		rules,
		setup,
		state,
		events,
		checkpoint: next,
		position: position + 1,
		undone,
		assisted,
		hinted,
		par,
	};
}

/** V8 keeps a string built by `+` as a chain, of 32 bytes a command. Joining makes that one. */
const flattened = (checkpoint: Checkpoint): Checkpoint =>
	checkpoint.commands.length > checkpointSpacing
		? checkpoint
		: {...checkpoint, commands: checkpoint.commands.split('').join('')};

/**
 * When three checkpoints in a row hold equally many commands, joins the older two. So they thin out
 * with age, and a million commands keep about twenty. Only many undos reach a long one.
 */
function thinned(checkpoint: Checkpoint): Checkpoint {
	const older = checkpoint.previous;
	const oldest = older?.previous;
	if (!older || oldest?.commands.length !== checkpoint.commands.length) return checkpoint;
	return {
		...checkpoint,
		previous: thinned({...oldest, commands: oldest.commands + older.commands}),
	};
}

/** Plays a new command. One that means nothing leaves the session, and its redo, as they are. */
export function play(session: Session, command: Command): Session {
	let next = append(session, command, '');
	if (next.state === session.state && next.events.length === 0) return session;
	// An undo is help only now, when the player goes on from where it led.
	if (session.undone !== '' && !session.rules.isRetryFree) next = {...next, assisted: true};
	return session.plan ? {...next, plan: planAfter(session, session.plan, command)} : next;
}

function planAfter({rules, state}: Session, plan: Plan, command: Command): Plan | undefined {
	if (!isStep(command)) return plan;
	const taken = Command[facingAfter(rules.view(state).player.facing, command)];
	const route = plan.route.slice(1);
	return plan.route[0] === taken && route !== '' ? {...plan, route} : undefined;
}

/** Shows the player a hint. */
export const advise = (session: Session, plan: Plan): Session => ({
	...session,
	plan,
	assisted: true,
	hinted: true,
});

/** Plays the next undone command again. */
export const forward = (session: Session): Session =>
	session.undone === ''
		? session
		: append(session, session.undone[0] as Command, session.undone.slice(1));

/** Every command that led to the present state. */
export function logOf(session: Session): string {
	const parts = [];
	for (
		let checkpoint: Checkpoint | undefined = session.checkpoint;
		checkpoint;
		checkpoint = checkpoint.previous
	) {
		parts.push(checkpoint.commands);
	}

	return parts.reverse().join('');
}

export function firstStateOf(session: Session): unknown {
	let {checkpoint} = session;
	while (checkpoint.previous) checkpoint = checkpoint.previous;
	return checkpoint.start;
}

/** Plays on through a stored log. */
export function playLog(start: Session, log: string): Session {
	let session = start;
	for (const command of log) session = append(session, command as Command, '');
	return session;
}

/** Another try at the same game. Of the last try's help, only a hint still counts. */
export const startOver = ({rules, setup, par, hinted}: Session): Session => ({
	...begin(rules, setup),
	par,
	assisted: hinted,
	hinted,
});

/** The same game at its start, with its log ahead of it to step through. */
export const asReplay = (session: Session): Session => ({
	...startOver(session),
	undone: logOf(session),
});

export const outcomeOf = ({rules, state}: Session) => rules.outcome(state);

/** Whether a game has its result. Where retries are free, a loss is only a step on the way. */
export function isFinished(session: Session): boolean {
	const outcome = outcomeOf(session);
	return outcome !== undefined && (outcome.won || !session.rules.isRetryFree);
}
