import {createContext, use, useEffect, useEffectEvent, useSyncExternalStore} from 'react';
import {printable} from '../failure.js';
import type {Answers, Question} from '../solver/thread/solver-worker.js';
import type {Autosave} from '../storage/autosave.js';
import type {Library} from '../storage/library.js';
import type {Recorder} from '../storage/recorder.js';
import type {Settings, Values} from '../storage/settings.js';
import type {Warnings} from '../warnings.js';
import type {AskSolver} from '../solver/thread/ask-solver.js';

/** Everything that the screens need from outside the React tree. */
export type Services = {
	readonly library: Library;
	readonly autosave: Autosave;
	readonly recorder?: Recorder;
	readonly settings: Settings;
	readonly warnings: Warnings;
	readonly askSolver: AskSolver;
	readonly randomSeed: () => number;
	/** The time on the player's own clock, as in `2030-01-31T18:00:00.000-08:00`. */
	readonly now: () => string;
	/** Offers a text to the clipboard. Whether it arrives there can't be known. */
	readonly copy: (text: string) => void;
};

export const ServicesContext = createContext<Services | undefined>(undefined);

export const useServices = (): Services => use(ServicesContext)!;

export function useSettings(): Values {
	const {settings} = useServices();
	return useSyncExternalStore(settings.subscribe, () => settings.values);
}

/** The stored games, oldest first. They are checked against the disk when the screen opens. */
export function useLibrary() {
	const {library} = useServices();
	const {subscribe} = library;
	useEffect(() => void library.refresh(), [library]);
	return {
		finished: useSyncExternalStore(subscribe, () => library.list('finished')),
		unfinished: useSyncExternalStore(subscribe, () => library.list('unfinished')),
		damaged: useSyncExternalStore(subscribe, () => library.damaged),
		isRead: useSyncExternalStore(subscribe, () => library.isRead),
	};
}

/** Has the solver work on a question for as long as that is the same object. */
export function useSolver<Kind extends keyof Answers>(
	question: Question<Kind> | undefined,
	onAnswer: (answer: Answers[Kind]) => void,
	onFailure: (message: string) => void,
): void {
	const {askSolver} = useServices();
	const answer = useEffectEvent(onAnswer);
	const fail = useEffectEvent(({message}: Error) =>
		onFailure(`The solver failed. ${printable(message)}`),
	);
	useEffect(() => question && askSolver(question, answer, fail), [askSolver, question]);
}
