import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {act as reactAct} from 'react';
import {onTestFinished, vi} from 'vitest';
import {newGame, usualSetup, withBoard} from '../../source/games/setup.js';
import {localTime} from '../../source/results/dates.js';
import {Recorder} from '../../source/storage/recorder.js';
import {Settings} from '../../source/storage/settings.js';
import {App} from '../../source/ui/app.js';
import {Warnings} from '../../source/warnings.js';
import {answer} from '../../source/solver/thread/solver-worker.js';
import {escape} from './keys.js';
import {eventually} from './pty.js';
import {openLibrary} from './store.js';

/**
 * Finishes React's work, as the real terminal layer does after each key. What comes from the disk
 * arrives at any time, so React is told to expect `act` only while one is under way.
 */
export function act(work) {
	globalThis.IS_REACT_ACT_ENVIRONMENT = true;
	const done = reactAct(work);
	const end = () => (globalThis.IS_REACT_ACT_ENVIRONMENT = false);
	if (work.constructor.name === 'AsyncFunction') return Promise.resolve(done).finally(end);
	end();
}

export const gameOf = (mode, setup = {}) => newGame(withBoard({...usualSetup(mode, 3), ...setup}));

/** Renders the app on a session or a screen. The solver answers only when `think()` is called. */
export function show(first, {size = [80, 24], theme, folder, recordFile, now, pixels} = {}) {
	const warnings = new Warnings();
	const questions = new Map();
	const askSolver = (question, onAnswer, onFailure) => {
		questions.set(question, {onAnswer, onFailure});
		return () => questions.delete(question);
	};

	const storage = openLibrary(folder, {warn: warnings.warn, askSolver});
	const {library, writes} = storage;
	void library.refresh();
	const services = {
		...storage,
		warnings,
		askSolver,
		settings: new Settings(storage.folder, writes, {theme, pixels}),
		recorder: recordFile && new Recorder(recordFile, writes),
		randomSeed: () => 77,
		now: now ?? localTime,
		copy: vi.fn(),
	};
	const screen = first.rules ? {name: 'game', session: first} : {...first};
	screen.theme = theme ?? screen.session?.rules.screen.theme;
	const app = ([width, height]) => (
		<App first={screen} services={services} terminal={{columns: width, rows: height}} />
	);

	let ink;
	act(() => {
		ink = render(null);
	});
	// The library's own window is always 100 columns wide, and with no rows Ink would run `tput`.
	let [columns, rows] = size;
	Object.defineProperties(ink.stdout, {columns: {get: () => columns}, rows: {get: () => rows}});
	act(() => ink.rerender(app(size)));
	onTestFinished(() => act(() => ink.unmount()));

	const frame = () => stripVTControlCharacters(ink.lastFrame());
	const press = (...keys) => {
		for (const key of keys) act(() => ink.stdin.write(key === escape ? '\u001B[27u' : key));
	};

	return {
		...services,
		questions,
		frame,
		styledFrame: () => ink.lastFrame(),
		frameCount: () => ink.frames.length,
		press,
		/** Moves the highlight down to a choice, and presses Enter. */
		choose(label) {
			for (let tries = 0; !new RegExp(`› +${label}`).test(frame()); tries++) {
				if (tries > 12) throw new Error(`There is no ${label} in:\n${frame()}`);
				press('\u001B[B');
			}

			press('\r');
		},
		resize(next) {
			[columns, rows] = next;
			act(() => ink.rerender(app(next)));
		},
		think() {
			for (const [question, {onAnswer}] of new Map(questions)) {
				questions.delete(question);
				act(() => onAnswer(answer(question)));
			}
		},
		/** Takes a hint, and then so many of its steps. */
		followHint(steps) {
			press('t');
			this.think();
			press(...' '.repeat(steps));
		},
		/** Waits for what comes from the disk. */
		async sees(expected) {
			await eventually(frame).toMatch(expected);
			// The effects of that frame may still be waiting.
			await act(async () => {});
		},
	};
}

/** A figure in the stats panel. */
export const figure = (frame, label) => new RegExp(`${label} +([^ │\\n]+)`).exec(frame)?.[1];
