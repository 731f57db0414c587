import './environment.js';
import {render} from 'ink';
import type {ReactNode} from 'react';
import {fullScreen, spoken} from './display.js';
import {frameSink, keyFeed} from './ink-streams.js';
import {parseKeys} from './key-parser.js';
import {createRoot} from './root.js';
import {beforeTermination, terminate, whileKillable} from './termination.js';
import {Tty, windowSize} from './tty.js';
import type {WindowSize} from './window-size.js';

const controlZ = '\u001A';

/**
 * Runs an Ink app on the whole terminal until it exits, and gives the shell back intact. `save` is
 * awaited before a signal ends or stops the process.
 */
export async function runFullScreen(
	app: (size: WindowSize) => ReactNode,
	save: () => Promise<void>,
): Promise<void> {
	const isScreenReaderEnabled = process.env['INK_SCREEN_READER'] === 'true';
	const tty = new Tty(isScreenReaderEnabled ? spoken : fullScreen);
	const feed = keyFeed();
	let size = windowSize();
	const {Root, redraw, isHidden} = createRoot(app(size), () => void leave());
	const waiting: string[] = [];
	/** Whether the shell has the terminal back, for good or until `fg`. */
	let isAway = false;

	async function onKeys(keys: string[]) {
		const isBusy = waiting.length > 0;
		for (const key of keys) waiting.push(key);
		if (isBusy) return;

		for (const [index, typed] of waiting.entries()) {
			if (isAway) break;
			// Windows can't suspend a program, and there Ctrl+Z means undo.
			const key = typed === controlZ && process.platform === 'win32' ? 'z' : typed;
			feed.press(key);
			// The next key must meet the new state. Only the last key's frame is worth drawing.
			await redraw({isHidden: index < waiting.length - 1});
			if (key === controlZ && !isAway) void whileKillable(suspend);
		}

		waiting.length = 0;
	}

	function repaint() {
		if (isAway) return;
		tty.take();
		size = windowSize();
		void redraw({tree: app(size), isHidden: false});
	}

	function suspend() {
		process.off('SIGTSTP', pressControlZ);
		// The whole group stops, as it would for a terminal's own Ctrl+Z, so `npm start` does too.
		process.kill(0, 'SIGTSTP');
		process.on('SIGTSTP', pressControlZ);
		isAway = false;
		// The window may have changed while another program had it.
		process.emit('SIGWINCH');
		repaint();
	}

	async function leave() {
		isAway = true;
		await tty.release();
	}

	const pressControlZ = () => void onKeys([controlZ]);
	// When the window closes, the terminal may fail before its signal arrives.
	const hangUp = () => void terminate('SIGHUP');
	// A job in the background stops here. With no handler in the way yet, it can still be killed.
	tty.claim();
	beforeTermination(save);
	beforeTermination(leave);
	// Node ignores this signal, and lets the write fail. Ink would die of it, unless it is handled.
	process.on('SIGXFSZ', () => {});
	process.stdin.on('error', hangUp).on('end', hangUp);
	process.stdout.on('error', hangUp).on('resize', repaint);
	process.on('SIGCONT', repaint).on('SIGTSTP', pressControlZ);
	tty.take();

	const stdout = frameSink(
		() => size.columns,
		frame => isHidden() || tty.show(frame),
	);
	const options = {stdin: feed.stdin, stdout, isScreenReaderEnabled, exitOnCtrlC: false};
	// Ink would drop an error in the first frame, since nobody can be waiting for its exit yet.
	const ink = render(null, {...options, debug: true, patchConsole: false});
	try {
		await new Promise((resolve, reject) => {
			process.on('uncaughtException', reject);
			ink.waitUntilExit().then(resolve, reject);
			ink.rerender(<Root />);
			// The second frame meets cold code, which is slow, so no key should have to draw it.
			setImmediate(() => void redraw({tree: app({...size})}));
			process.stdin.setEncoding('latin1').on(
				'data',
				parseKeys(onKeys, () => tty.pacer.hear()),
			);
		});
	} finally {
		await leave();
	}
}
