import {createContext, use} from 'react';
import type {Autosave} from '../storage/autosave.js';
import type {GameStore} from '../storage/game-store.js';
import type {Recorder} from '../storage/recorder.js';
import type {Settings} from '../storage/settings.js';
import type {Warnings} from '../warnings.js';
import type {AskSolver} from '../solver/thread/ask-solver.js';

/** Everything that the screens need from outside the React tree. */
export type Services = {
	readonly store: GameStore;
	readonly autosave: Autosave;
	readonly recorder?: Recorder;
	readonly settings: Settings;
	readonly warnings: Warnings;
	readonly askSolver: AskSolver;
	readonly randomSeed: () => number;
	/** The time in UTC, as in `2030-01-31T12:00:00.000Z`. */
	readonly now: () => string;
};

export const ServicesContext = createContext<Services | undefined>(undefined);

export const useServices = (): Services => use(ServicesContext)!;
