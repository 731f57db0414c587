import {Command, isCommand} from '../../engine/commands.js';
import {hintedStep, noSolver} from '../../engine/hints.js';
import type {Plan} from '../../engine/rules.js';
import {advise, outcomeOf, play, type Session} from '../../engine/session.js';
import {undoOrRedo} from '../../engine/undo.js';
import type {MenuChoice} from '../command-menu.js';
import type {EndChoice} from './end-menu.js';
import type {Game} from './game-state.js';
import {gameIsOver, wordEvents, wordFailure} from './message.js';
import {dueCommands, enqueue} from './turn-queue.js';

/** `at` is a time on the clock of `performance.now`. */
export type Action =
	| {
			readonly type: 'command';
			readonly command: Command;
			readonly at: number;
			readonly byEnter?: boolean;
	  }
	| {readonly type: 'tick' | 'togglePause'; readonly at: number}
	| {readonly type: 'undo' | 'redo' | 'hint' | 'takeHint' | 'wander'}
	| {readonly type: 'toggleFocus' | 'toggleMenu' | 'pause'}
	| {readonly type: 'say'; readonly text: string}
	| {readonly type: 'highlightCommand'; readonly choice: MenuChoice}
	| {readonly type: 'highlightEnd'; readonly choice: EndChoice}
	| {readonly type: 'parFound'; readonly par: number | null}
	| {readonly type: 'hintFound'; readonly plan: Plan}
	| {readonly type: 'hintFailed'; readonly error: Error};

const say = (game: Game, text: string): Game => ({
	...game,
	news: {text, position: game.session.position},
});

/** A tick is too short to read by, so in real time news stays for a few. */
const newsTicks = 12;

function closeMenu(game: Game): Game {
	if (!game.isMenuOpen) return game;
	const menuChoice = isCommand(game.menuChoice) ? game.menuChoice : Command.menu;
	return {...game, isMenuOpen: false, menuChoice};
}

const pause = (game: Game): Game =>
	game.tick ? say({...game, tick: undefined, queued: []}, '') : game;

function toggleMenu(game: Game): Game {
	const outcome = outcomeOf(game.session);
	// None of its commands would work, and the end has a list of its own.
	if (outcome && !outcome.playsOn) return say(pause(game), gameIsOver);
	return say(game.isMenuOpen ? closeMenu(game) : {...pause(game), isMenuOpen: true}, '');
}

const moveOn = (game: Game, session: Session): Game => ({
	...closeMenu(game),
	session,
	stepsOwed: undefined,
	isWandering: outcomeOf(game.session) !== undefined && outcomeOf(session) !== undefined,
	endChoice: 'playAgain',
});

function takeTurn(game: Game, command: Command): Game {
	const session = play(game.session, command);
	return session === game.session ? game : say(moveOn(game, session), wordEvents(session));
}

function playTick(game: Game, commands: readonly Command[], at: number): Game {
	const [command = Command.wait, ...queued] = commands;
	const {rules, state} = game.session;
	// Speech gives all the time in the world, so such a game can't be ranked with the others.
	const session = play(game.isStepwise ? {...game.session, help: 'route'} : game.session, command);
	if (outcomeOf(game.session)) return pause(game);

	const text = wordEvents(session);
	const isNewsFresh = game.tick && session.position - (game.news?.position ?? 0) < newsTicks;
	const next =
		text === '' && isNewsFresh ? moveOn(game, session) : say(moveOn(game, session), text);
	const stops = game.isStepwise || rules.clock!.waits(session.state);
	return stops
		? {...next, tick: undefined, queued: []}
		: {...next, tick: {from: state, at}, queued};
}

/** Takes some steps of the hinted route, and asks the solver for a route if there is none. */
function followHint(game: Game, steps: number): Game {
	const {rules, plan} = game.session;
	if (!rules.solver) return say(game, noSolver(rules));
	if (outcomeOf(game.session))
		return game.isWandering ? say(game, 'No cookie is left to eat.') : game;
	if (!plan) return {...closeMenu(game), stepsOwed: (game.stepsOwed ?? 0) + steps};

	if (steps === 0 || !hintedStep(plan)) return say(closeMenu(game), '');
	let next = game;
	for (const command of plan.route.slice(0, steps)) next = takeTurn(next, command as Command);
	return steps > plan.route.length ? followHint(next, steps - plan.route.length) : next;
}

function obey(game: Game, command: Command, at: number): Game {
	// From the list or by its number, Menu is a command, and the menu game counts it.
	if (command === Command.menu) {
		return toggleMenu({...game, session: play(game.session, command), stepsOwed: undefined});
	}

	if (!game.session.rules.clock) return takeTurn(game, command);
	// While the clock runs, a key waits for the next tick. Otherwise it is the first tick.
	return game.tick
		? {...game, queued: enqueue(game.queued, command)}
		: playTick(game, [command], at);
}

export function reduce(game: Game, action: Action): Game {
	switch (action.type) {
		case 'command': {
			const next = obey(game, action.command, action.at);
			// If Enter ends the game, one press too many must find nothing highlighted to choose.
			return action.byEnter ? {...next, endChoice: undefined} : next;
		}
		case 'tick':
			return game.tick ? playTick(game, dueCommands(game.session, game.queued), action.at) : game;
		case 'togglePause':
			return game.tick ? pause(game) : playTick(game, [], action.at);
		case 'pause':
			return pause(game);
		case 'undo':
		case 'redo': {
			const {session, note} = undoOrRedo(game.session, action.type);
			return say(session === game.session ? pause(game) : moveOn(pause(game), session), note);
		}
		case 'hint':
			return followHint(game, 0);
		case 'takeHint':
			return followHint(game, 1);
		case 'hintFound': {
			if (game.stepsOwed === undefined) return game;
			const session = advise(game.session, action.plan);
			return followHint({...game, session, stepsOwed: undefined}, game.stepsOwed);
		}
		case 'hintFailed':
			return say({...game, stepsOwed: undefined}, wordFailure(action.error));
		case 'parFound':
			return {...game, session: {...game.session, par: action.par}};
		case 'toggleFocus':
			return {
				...closeMenu(pause(game)),
				focus: game.focus === 'menu' || game.isMenuOpen ? 'board' : 'menu',
			};
		case 'toggleMenu':
			return toggleMenu(game);
		case 'wander':
			return say({...game, isWandering: true}, '');
		case 'say':
			return say(game, action.text);
		case 'highlightCommand':
			return {...game, menuChoice: action.choice};
		case 'highlightEnd':
			return say({...game, endChoice: action.choice}, '');
	}
}
