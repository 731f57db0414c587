import {createContext, use} from 'react';
import type {Theme} from '../engine/rules.js';
import type {Autosave} from '../storage/autosave.js';
import type {GameStore} from '../storage/game-store.js';
import type {Warnings} from '../warnings.js';
import type {AskSolver} from '../worker/ask-solver.js';

/** Everything that the screens need from outside the React tree. */
export type Services = {
	readonly store: GameStore;
	readonly autosave: Autosave;
	readonly warnings: Warnings;
	/** Without one, each mode has its own. */
	readonly theme?: Theme;
	readonly randomSeed: () => number;
	readonly askSolver: AskSolver;
};

export const ServicesContext = createContext<Services | undefined>(undefined);

export const useServices = (): Services => use(ServicesContext)!;
