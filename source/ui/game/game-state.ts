import {Command} from '../../engine/commands.js';
import type {Outcome} from '../../engine/rules.js';
import {outcomeOf, type Session} from '../../engine/session.js';
import type {MenuChoice} from '../command-menu.js';
import type {EndChoice} from './end-menu.js';

/** The tick that is being shown, in real time. */
export type Tick = {
	/** The state that it moves on from. */
	readonly from: unknown;
	/** When it began, on the clock of `performance.now`. */
	readonly at: number;
};

/** A game on the screen: the session, and what the player is doing with it. */
export type Game = {
	readonly session: Session;
	readonly focus: 'menu' | 'board';
	readonly isMenuOpen: boolean;
	readonly menuChoice: MenuChoice;
	readonly endChoice?: EndChoice;
	/** Whether the end screen was dismissed, to play on. */
	readonly isWandering: boolean;
	/** What just happened, and at which position in the log. There is none before the first key. */
	readonly news?: {readonly text: string; readonly position: number};
	/** Set while the solver works on a hint, to the number of its steps already asked for. */
	readonly stepsOwed?: number;
	/** There is none while the clock is stopped. */
	readonly tick?: Tick;
	/** Commands that wait for the next ticks. */
	readonly queued: readonly Command[];
	/** Speech can't keep up with the clock, so for a screen reader it stops after every tick. */
	readonly isStepwise: boolean;
};

export const startGame = (session: Session, isStepwise: boolean): Game => ({
	session,
	isStepwise,
	focus: session.rules.screen.focus,
	isMenuOpen: false,
	menuChoice: Command.menu,
	isWandering: false,
	queued: [],
});

/** The outcome, for as long as the end screen shows it. The last tick is seen out first. */
export const endingOf = ({session, isWandering, isMenuOpen, tick}: Game): Outcome | undefined =>
	isWandering || isMenuOpen || tick ? undefined : outcomeOf(session);

export const focusOf = (game: Game): Game['focus'] =>
	game.isMenuOpen || endingOf(game) ? 'menu' : game.focus;
