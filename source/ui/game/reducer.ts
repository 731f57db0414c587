import {Command, type numberedCommands} from '../../engine/commands.js';
import {hintedStep, noSolver} from '../../engine/hints.js';
import type {Outcome, Plan} from '../../engine/rules.js';
import {advise, outcomeOf, play, type Session, undoOrRedo} from '../../engine/session.js';
import {printable} from '../../failure.js';

/** The ways to leave a game's screen, which are the app's business and not the reducer's. */
const departures = ['exit', 'restart', 'playAgain', 'newGame', 'replay'] as const;
export type Departure = (typeof departures)[number];

export const isDeparture = (action: Action | Departure): action is Departure =>
	departures.includes(action as Departure);

export type MenuChoice = (typeof numberedCommands)[number]['value'] | 'restart' | 'newGame';
export type EndChoice = Departure | 'undo' | 'wander';

export type Action =
	| Command
	| 'tick'
	| {readonly chosen: Command}
	| 'undo'
	| 'redo'
	| 'hint'
	| 'takeHint'
	| 'toggleFocus'
	| 'toggleMenu'
	| 'togglePause'
	| 'pause'
	| 'wander'
	| {readonly page: number}
	| {readonly menuChoice: MenuChoice}
	| {readonly endChoice: EndChoice}
	| {readonly plan: Plan}
	| {readonly failure: Error};

/** A game on the screen: the session, and what the player is doing with it. */
export type Play = {
	readonly session: Session;
	readonly focus: 'menu' | 'board';
	readonly isMenuOpen: boolean;
	/** Which page of the open Menu a compact window shows. */
	readonly page: number;
	readonly menuChoice: MenuChoice;
	readonly endChoice?: EndChoice;
	/** Whether the end screen was dismissed, to play on. */
	readonly isWandering: boolean;
	/** What just happened, and at which position in the log. */
	readonly news: {readonly text: string; readonly position: number};
	/** Set while the solver works on a hint, to the number of its steps already asked for. */
	readonly stepsOwed?: number;
	/** In real time: whether the clock is stopped, and the command that its next tick will play. */
	readonly isPaused: boolean;
	readonly queued?: Command;
	/** Speech can't keep up with the clock, so for a screen reader it stops after every tick. */
	readonly isStepwise: boolean;
};

function greeting({position, rules}: Session): string {
	if (position > 0) return 'Welcome back.';
	return rules.clock ? 'Ready!' : rules.screen.blurb;
}

export const startPlay = (session: Session, isStepwise: boolean): Play => ({
	session,
	isStepwise,
	focus: session.rules.screen.focus,
	isMenuOpen: false,
	page: 0,
	menuChoice: Command.menu,
	isWandering: false,
	news: {text: greeting(session), position: session.position},
	isPaused: session.rules.clock !== undefined,
});

/** The outcome, for as long as the end screen shows it. */
export const endingOf = ({session, isWandering}: Play): Outcome | undefined =>
	isWandering ? undefined : outcomeOf(session);

export const wordEvents = ({rules, events}: Session): string =>
	events.flatMap(event => rules.screen.message(event) ?? []).join(' ');

const say = (game: Play, text: string): Play => ({
	...game,
	news: {text, position: game.session.position},
});

/** A tick is too short to read by, so in real time news stays for a few. */
const newsTicks = 12;

function showMenu(game: Play, isMenuOpen: boolean): Play {
	const isGone = game.menuChoice === 'restart' || game.menuChoice === 'newGame';
	return {...game, isMenuOpen, page: 0, menuChoice: isGone ? Command.menu : game.menuChoice};
}

const pause = (game: Play): Play =>
	game.session.rules.clock && !game.isPaused
		? say({...game, isPaused: true, queued: undefined}, '')
		: game;

function moveOn(game: Play, session: Session): Play {
	const isOver = outcomeOf(session) !== undefined;
	return {
		...showMenu(game, false),
		session,
		stepsOwed: undefined,
		isWandering: game.isWandering && isOver,
		endChoice: 'playAgain',
	};
}

function take(game: Play, command: Command): Play {
	const session = play(game.session, command);
	if (session === game.session) return game;

	const next = moveOn({...game, isWandering: outcomeOf(game.session) !== undefined}, session);
	const text = wordEvents(session);
	const {clock} = session.rules;
	if (!clock) return say(next, text);

	const isNewsFresh = !game.isPaused && session.position - game.news.position < newsTicks;
	const told = text === '' && isNewsFresh ? next : say(next, text);
	return {...told, isPaused: game.isStepwise || clock.waits(session.state), queued: undefined};
}

function takeBackOrRedo(game: Play, way: 'undo' | 'redo'): Play {
	const {session, note} = undoOrRedo(game.session, way);
	const paused = pause(game);
	return say(session === game.session ? paused : moveOn(paused, session), note);
}

/** Takes some steps of the hinted route, and asks the solver for a route if there is none. */
function followHint(game: Play, steps: number): Play {
	const {rules, plan} = game.session;
	if (!rules.solver) return say(game, noSolver(rules));
	if (outcomeOf(game.session)) return game;
	if (!plan) return {...showMenu(game, false), stepsOwed: (game.stepsOwed ?? 0) + steps};

	const step = hintedStep(plan);
	if (steps === 0 || !step) return say(showMenu(game, false), '');
	let next = game;
	for (const command of plan.route.slice(0, steps)) next = take(next, command as Command);
	return steps > plan.route.length ? followHint(next, steps - plan.route.length) : next;
}

export function reduce(game: Play, action: Action): Play {
	const {session} = game;
	if (typeof action === 'object') {
		// If Enter ends the game, one press too many must find nothing highlighted to choose.
		if ('chosen' in action) return {...reduce(game, action.chosen), endChoice: undefined};
		if ('failure' in action) {
			return say(
				{...game, stepsOwed: undefined},
				`The solver failed. ${printable(action.failure.message)}`,
			);
		}

		if (!('plan' in action)) return {...game, ...action};
		if (game.stepsOwed === undefined) return game;
		const advised = {...game, session: advise(session, action.plan), stepsOwed: undefined};
		return followHint(advised, game.stepsOwed);
	}

	switch (action) {
		case 'tick':
			return game.isPaused ? game : take(game, game.queued ?? Command.wait);
		case 'undo':
		case 'redo':
			return takeBackOrRedo(game, action);
		case 'hint':
			return followHint(game, 0);
		case 'takeHint':
			return followHint(game, 1);
		case 'toggleFocus':
			return {
				...showMenu(game, false),
				focus: game.focus === 'menu' || game.isMenuOpen ? 'board' : 'menu',
			};
		case 'toggleMenu':
			return pause(showMenu(game, !game.isMenuOpen));
		case 'pause':
			return pause(game);
		case 'togglePause':
			if (!session.rules.clock) return game;
			return game.isPaused ? say({...showMenu(game, false), isPaused: false}, '') : pause(game);
		case 'wander':
			return say({...game, isWandering: true}, '');
		case Command.menu: {
			// From the list or by its number, Menu is a command, and the menu game counts it.
			const counted = {...game, session: play(session, action), stepsOwed: undefined};
			return pause(showMenu(counted, !game.isMenuOpen));
		}
		default:
			// While the clock runs, a key waits for the next tick. Otherwise it is the first tick.
			return session.rules.clock && !game.isPaused ? {...game, queued: action} : take(game, action);
	}
}
