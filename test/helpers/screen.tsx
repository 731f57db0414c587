import {render} from 'ink-testing-library';
import {act} from 'react';
import {stripVTControlCharacters} from 'node:util';
import {onTestFinished} from 'vitest';
import {newGame, usualSetup} from '../../source/games/setup.js';
import {Autosave} from '../../source/storage/autosave.js';
import {GameStore} from '../../source/storage/game-store.js';
import {App} from '../../source/ui/app.js';
import {answer} from '../../source/worker/solver-worker.js';
import {Warnings} from '../../source/warnings.js';
import {temporaryFolder} from './home.js';
import {escape} from './keys.js';
import {eventually} from './pty.js';

// `act` finishes React's work after each key, as the real terminal layer does.
globalThis.IS_REACT_ACT_ENVIRONMENT = true;

export const gameOf = (mode, setup = {}) => newGame({...usualSetup(mode, 3), ...setup});

/** Renders the app on a session or a screen. The solver answers only when `think()` is called. */
export function show(first, {size = [80, 24], theme, folder = temporaryFolder()} = {}) {
	const warnings = new Warnings();
	const store = new GameStore(folder, warnings.warn);
	const autosave = new Autosave({store, warn: warnings.warn});
	const questions = new Map();
	const askSolver = (question, onAnswer, onFailure) => {
		questions.set(question, {onAnswer, onFailure});
		return () => questions.delete(question);
	};

	const services = {store, autosave, warnings, theme, askSolver, randomSeed: () => 77};
	const screen = first.rules ? {name: 'game', session: first} : first;
	if (screen.name === 'game') autosave.open(screen.session);
	const app = ([columns, rows]) => (
		<App first={screen} services={services} size={{columns, rows}} />
	);

	let ink;
	act(() => {
		ink = render(null);
	});
	// The library's own window is always 100 columns wide.
	let [columns] = size;
	Object.defineProperty(ink.stdout, 'columns', {get: () => columns});
	act(() => ink.rerender(app(size)));
	onTestFinished(async () => {
		act(() => ink.unmount());
		await autosave.flush();
	});

	const frame = () => stripVTControlCharacters(ink.lastFrame());
	return {
		...services,
		folder,
		questions,
		frame,
		styledFrame: () => ink.lastFrame(),
		press(...keys) {
			for (const key of keys) act(() => ink.stdin.write(key === escape ? '\u001B[27u' : key));
		},
		resize(next) {
			[columns] = next;
			act(() => ink.rerender(app(next)));
		},
		think() {
			for (const [question, {onAnswer}] of new Map(questions)) {
				questions.delete(question);
				act(() => onAnswer(answer(question)));
			}
		},
		/** Waits for what comes from the disk. */
		async sees(expected) {
			globalThis.IS_REACT_ACT_ENVIRONMENT = false;
			await eventually(frame).toMatch(expected);
			globalThis.IS_REACT_ACT_ENVIRONMENT = true;
		},
	};
}

/** A figure in the stats panel. */
export const figure = (frame, label) => new RegExp(`${label} +([^ │\\n]+)`).exec(frame)?.[1];
