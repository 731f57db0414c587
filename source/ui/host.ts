import {createContext, use} from 'react';
import type {Plan, Theme} from '../engine/rules.js';
import type {Autosave} from '../storage/autosave.js';
import type {Library} from '../storage/library.js';
import type {Warnings} from '../warnings.js';
import type {Question} from './thinker-worker.js';

/** Everything that the screens need from outside the React tree. */
export type Host = {
	readonly library: Library;
	readonly autosave: Autosave;
	readonly warnings: Warnings;
	/** Without one, each mode has its own. */
	readonly theme?: Theme;
	readonly randomSeed: () => number;
	/** Starts the solver, and gives a function that stops it. */
	readonly think: (question: Question, onAnswer: (plan: Plan) => void) => () => void;
};

export const HostContext = createContext<Host | undefined>(undefined);

export const useHost = (): Host => use(HostContext)!;
