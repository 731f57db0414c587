import './environment.js';
import {Box, render} from 'ink';
import {type ReactNode, useLayoutEffect} from 'react';
import {fullScreen, spoken} from './display.js';
import {frameSink, keyFeed} from './ink-streams.js';
import {parseKeys} from './key-parser.js';
import type {WindowSize} from './painter.js';
import {beforeTermination, terminate, whileKillable} from './termination.js';
import {Tty, windowSize} from './tty.js';

const controlZ = '\u001A';

type RootProps = {isHidden: boolean; onUnmount: () => void; children: ReactNode};

function Root({isHidden, onUnmount, children}: RootProps) {
	// Ink reports an exit later. A `rerender` before then would start the app all over again.
	useLayoutEffect(() => onUnmount, [onUnmount]);
	return <Box display={isHidden ? 'none' : 'flex'}>{children}</Box>;
}

/** Runs an Ink app on the whole terminal until it exits, and gives the shell back intact. */
export async function runFullScreen(app: (size: WindowSize) => ReactNode): Promise<void> {
	const isScreenReaderEnabled = process.env['INK_SCREEN_READER'] === 'true';
	const tty = new Tty(isScreenReaderEnabled ? spoken : fullScreen);
	const feed = keyFeed();
	let size = windowSize();
	let tree = app(size);
	let isSkipping = false;
	/** Whether the shell has the terminal back, for good or until `fg`. */
	let isAway = false;
	let rehearsals = 50;

	function onKeys(keys: string[]) {
		rehearsals = 0;
		for (const [index, key] of keys.entries()) {
			if (isAway) return;
			// Ink neither lays out nor draws what is hidden, so a key with more behind it costs little.
			isSkipping = index < keys.length - 1;
			feed.press(key);
			// React would get to it later, and the next key would meet the old state.
			redraw();
			if (key === controlZ) void whileKillable(suspend);
		}
	}

	function redraw() {
		if (isAway) return;
		ink.rerender(
			<Root isHidden={isSkipping} onUnmount={leave}>
				{tree}
			</Root>,
		);
	}

	function repaint() {
		if (isAway) return;
		tty.take();
		size = windowSize();
		tree = app(size);
		redraw();
	}

	/** V8 speeds up only code that has run. Unseen redraws at the start halve the first keys' time. */
	function rehearse() {
		if (rehearsals-- <= 0) return;
		tree = app({...size});
		redraw();
		setImmediate(rehearse);
	}

	function suspend() {
		process.off('SIGTSTP', pressControlZ);
		// The whole group stops, as it would for a terminal's own Ctrl+Z, so `npm start` does too.
		if (process.platform !== 'win32') process.kill(0, 'SIGTSTP');
		process.on('SIGTSTP', pressControlZ);
		isAway = false;
		isSkipping = false;
		// The window may have changed while another program had it.
		process.emit('SIGWINCH');
		repaint();
	}

	function leave() {
		isAway = true;
		tty.release();
	}

	const pressControlZ = () => onKeys([controlZ]);
	// When the window closes, the terminal may fail before its signal arrives.
	const hangUp = () => void terminate('SIGHUP');
	beforeTermination(leave);
	process.stdin.on('error', hangUp).on('end', hangUp);
	process.stdout.on('error', hangUp).on('resize', repaint);
	process.on('SIGCONT', repaint).on('SIGTSTP', pressControlZ);
	tty.take();

	const stdout = frameSink(
		() => size.columns,
		frame => isSkipping || tty.show(frame),
	);
	const options = {stdin: feed.stdin, stdout, isScreenReaderEnabled, exitOnCtrlC: false};
	const ink = render(null, {...options, debug: true, patchConsole: false});
	try {
		await new Promise((resolve, reject) => {
			process.on('uncaughtException', reject);
			ink.waitUntilExit().then(resolve, reject);
			redraw();
			setImmediate(rehearse);
			process.stdin.setEncoding('latin1').on('data', parseKeys(onKeys));
		});
	} finally {
		leave();
	}
}
