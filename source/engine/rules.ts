import type {Command} from './commands.js';
import type {Boards, Setup} from './setup.js';
import type {Mark, View} from './view.js';

/** Something that happened in a step. Each mode has its own union of these, with their data. */
export type GameEvent = {readonly type: string};

export type Step<State, Event = GameEvent> = {
	readonly state: State;
	readonly events: readonly Event[];
};

export type Outcome = {
	readonly won: boolean;
	readonly headline: string;
	/** Why the game ended, in a sentence that fits 38 columns. */
	readonly reason: string;
	/** The figure that personal bests compare. A lost game may have none. */
	readonly result?: number;
	/** Whether the player may wander on. */
	readonly playsOn?: boolean;
};

/** `picture` is drawn in place of the value, which a screen reader still gets. */
export type Figure = readonly [label: string, value: string | number, picture?: string];

export type Stats = {
	/** The first four must do alone in a small window; a label and its value share 15 columns. */
	readonly figures: readonly Figure[];
	/** The figures that still matter at the end, the one that is ranked first. */
	readonly summary: readonly [Figure, ...Figure[]];
	/** From 0 to 1. */
	readonly progress: number;
};

/** A game's part of plain mode. Every text but the prompt ends in a line break. */
export type Transcript<State, Event> = {
	readonly prompt: string;
	/** Reads a trimmed, lower-case line. */
	read(line: string): Command | 'exit' | undefined;
	/** The lines to type for a command: none, if plain mode has no need of it. */
	spell(state: State, command: Command): string[];
	opening(state: State): string;
	/** What follows a line: the events and any notes, then the board. */
	report(step: Step<State, Event>, notes: readonly string[]): string;
	invalid(state: State): string;
	/** What goes between the last prompt and the closing lines. */
	readonly parting: string;
	closing(state: State): string;
	/** What the screen's stats show, for `--json`. Programs rely on these names, and on events'. */
	figures(state: State): Record<string, number | null>;
};

export type Plan = {
	/**
	 * - `shortest`: the route wins, and no shorter one does.
	 * - `wins`: the route wins.
	 * - `partial`: the board is too large to solve whole; the route is a safe start.
	 * - `unknown`: the search found no win.
	 * - `impossible`: there is no win.
	 */
	readonly verdict: 'shortest' | 'wins' | 'partial' | 'unknown' | 'impossible';
	/** Steering commands, one for each move. */
	readonly route: string;
	/** In a hint that finds no win: the move after which none was left, or 0 if there never was one. */
	readonly lostAfter?: number;
};

/** Budgets are counted in nodes, never in time, so a state has the same plan on every machine. */
export type Solver<State> = {
	/** The best that the solver can do, which is par. Progress runs from 0 to 1. */
	solve(state: State, onProgress?: (progress: number) => void): Plan;
	/** A plan that is ready in a moment on any board. */
	hint(state: State): Plan;
	/** Whether every answer is a proof, unless the board is too large. */
	readonly isExact?: boolean;
	/** How many per cent over par still earn two stars. */
	readonly margin: number;
	readonly review: {
		movesIn(state: State): number;
		/** Whether so many searches of this game can be made in good time. */
		canAfford(state: State, searches: number): boolean;
		/** One of so many searches, which share a budget. */
		search(state: State, searches: number): Plan;
		/** What the solver knows and the player can't, in a sentence. */
		readonly caveat?: string;
	};
};

/** Makes a game real-time: one command is played on each tick, `wait` if no key was pressed. */
export type Clock<State> = {
	/** Milliseconds to the next tick. */
	period(state: State): number;
	/** How much of that the pieces take to move. The rest holds, to show what happened. */
	moveTime(state: State): number;
	/** Whether to stop here until a key is pressed. */
	waits(state: State): boolean;
};

export const themes = ['letters', 'blocks'] as const;
export type Theme = (typeof themes)[number];

/** A game's part of the full screen. */
export type Presentation<State, Event> = {
	/** Two lines for the start screen, each of which fits 38 columns. */
	readonly blurb: readonly [string, string];
	/** How to play, in short paragraphs. */
	readonly guide: readonly string[];
	readonly theme: Theme;
	/** What the arrow keys work at first. */
	readonly focus: 'menu' | 'board';
	/** Whether the legend takes the place of the command menu, until the Menu is opened. */
	readonly hidesCommands?: boolean;
	/** Whether the pieces slide from cell to cell, in a mode with no clock. */
	readonly slides?: boolean;
	readonly steeringKeys: 'udlr' | 'wasd';
	/** The answer to a key with no meaning, where a handout gives one. */
	readonly complaint?: string;
	/** The message before the first move. A narrow window drops its last sentences. */
	greeting(state: State, theme: Theme, setup: Setup): string;
	/** The message whenever there is no other. */
	reminder?(state: State, setup: Setup): string;
	/** What the player should know for as long as it holds, in 38 columns. */
	advice?(state: State): string | undefined;
	/** An event as news that fits 38 columns, unless it is none. */
	message(event: Event): string | undefined;
	stats(state: State): Stats;
	/** How far a game has come, in at most 24 columns, for a list of games. */
	progress(state: State): string;
	marks?(state: State): Mark[];
};

/** A mode. Front ends are handed one of these and never ask which it is. */
export type Rules<State = unknown, Event = GameEvent> = {
	readonly title: string;
	readonly boards: Boards;
	/** Fewer moves are better, and more points. */
	readonly ranking: 'moves' | 'points';
	/** Whether trying is the game, so that an undo is no help, and a loss is no result. */
	readonly isRetryFree?: boolean;

	start(setup: Setup): State;
	/** Pure. A command that means nothing here gives the same state and no event. */
	step(state: State, command: Command): Step<State, Event>;
	outcome(state: State): Outcome | undefined;
	/** Starts at 0 and never falls. One undo takes back commands until it has fallen by 1 or more. */
	age(state: State): number;
	view(state: State): View;

	readonly screen: Presentation<State, Event>;
	readonly transcript: Transcript<State, Event>;
	readonly solver?: Solver<State>;
	readonly clock?: Clock<State>;
};
