import {Command} from '../../engine/commands.js';
import {hintedStep} from '../../engine/hints.js';
import type {Outcome, Plan} from '../../engine/rules.js';
import {advise, outcomeOf, play, type Session} from '../../engine/session.js';
import {rewindTo} from '../../engine/undo.js';
import {noSolver, undoOrRedo} from '../../games/replies.js';
import {nextTick, type Running, steer} from './real-time.js';

/** A game on the screen: the session, and what the player is doing with it. */
export type Game = Running & {
	readonly focus: 'menu' | 'board';
	readonly isMenuOpen: boolean;
	/** Whether the end's list waits for an arrow key, so that one Enter too many chooses nothing. */
	readonly isEndListAsleep: boolean;
	/** Whether the end was dismissed, to play on. */
	readonly isWandering: boolean;
	readonly isHintAwaited: boolean;
	/** What just happened, and at which position in the log. There is none before the first key. */
	readonly news?: {readonly text: string; readonly position: number};
	/** The last move of a turn-based game: the state before it, and when it was made. */
	readonly lastMove?: {readonly from: unknown; readonly at: number};
	/** Speech can't keep up with the clock, so for a screen reader it stops after every tick. */
	readonly isStepwise: boolean;
};

/** `at` is a time on the clock of `performance.now`. */
export type Action =
	| {
			readonly type: 'command';
			readonly command: Command;
			readonly at: number;
			readonly byEnter?: boolean;
	  }
	| {readonly type: 'tick' | 'togglePause' | 'takeHint'; readonly at: number}
	| {readonly type: 'undo' | 'redo' | 'rewind' | 'hint' | 'wander' | 'wakeEndList'}
	| {readonly type: 'toggleFocus' | 'toggleMenu' | 'pause'}
	| {readonly type: 'say' | 'hintFailed'; readonly text: string}
	| {readonly type: 'parFound'; readonly par: number | null}
	| {readonly type: 'hintFound'; readonly plan: Plan};

export const startGame = (session: Session, isStepwise: boolean): Game => ({
	session,
	isStepwise,
	focus: session.rules.screen.focus,
	isMenuOpen: false,
	isEndListAsleep: false,
	isWandering: false,
	isHintAwaited: false,
});

/** The outcome, for as long as the screen shows it. The last tick is seen out first. */
export const endingOf = ({session, isWandering, isMenuOpen, tick}: Game): Outcome | undefined =>
	isWandering || isMenuOpen || tick ? undefined : outcomeOf(session);

export const focusOf = (game: Game): Game['focus'] =>
	game.isMenuOpen || endingOf(game) ? 'menu' : game.focus;

export const wordEvents = ({rules, events}: Session): string =>
	events.flatMap(event => rules.screen.message(event) ?? []).join(' ');

export const gameIsOver = ({isEndListAsleep}: Game): string =>
	`The game is over. ${isEndListAsleep ? 'Choose with ↑↓.' : 'Use ↑↓ and Enter.'}`;

const say = (game: Game, text: string): Game => ({
	...game,
	news: {text, position: game.session.position},
});

const pause = (game: Game): Game => (game.tick ? say({...game, tick: undefined}, '') : game);

function toggleMenu(game: Game): Game {
	const outcome = outcomeOf(game.session);
	// None of its commands would work, and the end has a list of its own.
	if (outcome && !outcome.playsOn) return say(pause(game), gameIsOver(game));
	return say({...pause(game), isMenuOpen: !game.isMenuOpen}, '');
}

const moveOn = (game: Game, session: Session): Game => ({
	...game,
	session,
	lastMove: undefined,
	isMenuOpen: false,
	isHintAwaited: false,
	isEndListAsleep: false,
	isWandering: outcomeOf(game.session) !== undefined && outcomeOf(session) !== undefined,
});

function takeTurn(game: Game, command: Command, at: number): Game {
	const session = play(game.session, command);
	if (session === game.session) return game;
	const lastMove = {from: game.session.state, at};
	return say({...moveOn(game, session), lastMove}, wordEvents(session));
}

/** A tick is too short to read by, so in real time news stays for a few. */
const newsTicks = 12;

/** Takes over what the clock has done. */
function follow(game: Game, {session, tick}: Running): Game {
	if (session === game.session) return {...game, tick};
	// Speech gives all the time in the world, so such a game can't be ranked with the others.
	const next = game.isStepwise
		? moveOn(game, {...session, assisted: true})
		: {...moveOn(game, session), tick};
	const text = wordEvents(session);
	const isNewsFresh = game.tick && session.position - (game.news?.position ?? 0) < newsTicks;
	return text === '' && isNewsFresh ? next : say(next, text);
}

function obey(game: Game, command: Command, at: number): Game {
	// From the list or by its number, Menu is a command, and the menu game counts it.
	if (command === Command.menu)
		return toggleMenu({...game, session: play(game.session, command), isHintAwaited: false});
	return game.session.rules.clock
		? follow(game, steer(game, command, at))
		: takeTurn(game, command, at);
}

function askForHint(game: Game): Game {
	const {rules, plan} = game.session;
	if (!rules.solver) return say(game, noSolver(rules));
	if (game.isWandering) return say(game, 'No cookie is left to eat.');
	return say({...game, isMenuOpen: false, isHintAwaited: !plan}, '');
}

function takeHint(game: Game, at: number): Game {
	const {plan} = game.session;
	const step = hintedStep(plan);
	if (step) return takeTurn(game, step, at);
	// A Space that is held down runs on past the end of the game.
	return plan || game.isHintAwaited || endingOf(game)
		? game
		: say(game, 'Press t for a hint. Space then takes it.');
}

export function reduce(game: Game, action: Action): Game {
	switch (action.type) {
		case 'command':
			return {...obey(game, action.command, action.at), isEndListAsleep: action.byEnter ?? false};
		case 'tick':
			return follow(game, nextTick(game, action.at));
		case 'togglePause':
			return game.tick ? pause(game) : follow(game, steer(game, Command.wait, action.at));
		case 'pause':
			return pause(game);
		case 'undo':
		case 'redo': {
			const {session, note} = undoOrRedo(game.session, action.type);
			return say(session === game.session ? pause(game) : moveOn(pause(game), session), note);
		}
		case 'rewind': {
			// All the tries at a puzzle are one stored game.
			const session = {...rewindTo(game.session, 0), events: [], assisted: game.session.hinted};
			return {...moveOn(game, session), news: undefined};
		}
		case 'hint':
			return askForHint(game);
		case 'takeHint':
			return takeHint(game, action.at);
		case 'hintFound':
			return game.isHintAwaited
				? {...game, session: advise(game.session, action.plan), isHintAwaited: false}
				: game;
		case 'hintFailed':
			return say({...game, isHintAwaited: false}, action.text);
		case 'parFound':
			return {...game, session: {...game.session, par: action.par}};
		case 'toggleFocus':
			return {...game, isMenuOpen: false, focus: focusOf(game) === 'menu' ? 'board' : 'menu'};
		case 'toggleMenu':
			return toggleMenu(game);
		case 'wander':
			return say({...game, isWandering: true}, '');
		case 'wakeEndList':
			return say({...game, isEndListAsleep: false}, '');
		case 'say':
			return say(game, action.text);
	}
}
