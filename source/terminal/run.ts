import './environment.js';
import type {ReactNode} from 'react';
import {fullScreen, spoken} from './display.js';
import {parseKeys} from './key-parser.js';
import {mount, type Mounted} from './mount.js';
import {beforeTermination, terminate, whileKillable} from './termination.js';
import {Tty} from './tty.js';
import type {Terminal} from './window-size.js';

const controlZ = '\u001A';

/**
 * Runs an Ink app on the whole terminal until it exits, and gives the shell back intact. `save` is
 * awaited before a signal ends or stops the process.
 */
export async function runFullScreen(
	app: (terminal: Terminal) => ReactNode,
	save: () => Promise<void>,
): Promise<void> {
	const isScreenReaderEnabled = process.env['INK_SCREEN_READER'] === 'true';
	const tty = new Tty(isScreenReaderEnabled ? spoken : fullScreen, redraw);
	const waiting: string[] = [];

	async function onKeys(keys: string[]) {
		const isBusy = waiting.length > 0;
		for (const key of keys) waiting.push(key);
		if (isBusy) return;

		for (const [index, typed] of waiting.entries()) {
			if (!tty.isTaken) break;
			// Windows can't suspend a program, and there Ctrl+Z means undo.
			const key = typed === controlZ && process.platform === 'win32' ? 'z' : typed;
			await ink.press(key, index === waiting.length - 1);
			if (key === controlZ && tty.isTaken) void whileKillable(suspend);
		}

		waiting.length = 0;
	}

	function redraw() {
		if (tty.isTaken) ink.show(app(tty.terminal));
	}

	function repaint() {
		if (tty.isTaken) tty.take();
		redraw();
	}

	function suspend() {
		process.off('SIGTSTP', pressControlZ);
		// The whole group stops, as it would for a terminal's own Ctrl+Z, so `npm start` does too.
		process.kill(0, 'SIGTSTP');
		process.on('SIGTSTP', pressControlZ);
		// The window may have changed while another program had it.
		process.emit('SIGWINCH');
		tty.take();
		redraw();
	}

	function hangUp() {
		tty.stopWaiting();
		void terminate('SIGHUP');
	}

	const pressControlZ = () => void onKeys([controlZ]);

	// A job in the background stops here. With no handler in the way yet, it can still be killed.
	tty.claim();
	beforeTermination(save);
	beforeTermination(async () => tty.release());
	// Node ignores this signal, and lets the write fail. Ink would die of it, unless it is handled.
	process.on('SIGXFSZ', () => {});
	process.on('SIGCONT', repaint).on('SIGTSTP', pressControlZ);
	// When the window closes, the terminal may fail before its signal arrives.
	process.stdout.on('error', hangUp).on('resize', repaint);
	process.stdin.on('error', hangUp).on('end', hangUp);
	process.stdin.setEncoding('latin1').on(
		'data',
		parseKeys(onKeys, report => tty.hear(report)),
	);
	tty.take();

	let ink: Mounted;
	try {
		ink = mount(app(tty.terminal), {
			isScreenReaderEnabled,
			size: () => tty.terminal,
			onFrame: frame => tty.show(frame),
			onUnmount: () => tty.leave(),
		});
		await new Promise((resolve, reject) => {
			process.on('uncaughtException', reject);
			ink.exited.then(resolve, reject);
		});
	} finally {
		await tty.release();
	}
}
