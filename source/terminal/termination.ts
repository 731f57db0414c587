import {constants} from 'node:os';
import {isatty} from 'node:tty';

// The signal-exit package can't wait for a save, and knows nothing of Windows' Ctrl+Break.
const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const;
type Signal = (typeof signals)[number];

const terminals = [0, 1, 2].filter(stream => isatty(stream));
const tasks: Array<() => unknown> = [];
let isEnding = false;

const runTasks = async () => Promise.allSettled(tasks.toReversed().map(async task => task()));

function dieOf(signal: Signal) {
	// On Windows a process can't send itself most signals, so it gives the status that a shell would.
	if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
	process.removeAllListeners(signal);
	process.kill(process.pid, signal);
}

/** Runs the last tasks, the newest first, and then dies of the signal, as a shell expects. */
export async function terminate(signal: Signal): Promise<void> {
	// A closing window may send the signal twice: once from the kernel and once from the shell.
	if (isEnding) return;
	isEnding = true;
	await runTasks();
	dieOf(signal);
}

/**
 * Lets `kill` end a job in the background. Such a job stops whenever it reaches for the terminal,
 * which can happen before Node's own SIGTERM handler has run. Adding a listener and removing it
 * again takes that handler away, so the signal simply kills.
 */
export function beKillable(): void {
	process.on('SIGTERM', terminate).off('SIGTERM', terminate);
}

/** Adds a task to run before a signal ends or stops the process. */
export function beforeTermination(task: () => unknown): void {
	if (tasks.length === 0) for (const signal of signals) process.on(signal, terminate);
	tasks.push(task);
}

/** A stopped process can run no handler, so the last tasks come first, and signals simply kill. */
export async function whileKillable(stop: () => void): Promise<void> {
	await runTasks();
	if (isEnding) return;
	// Ink's handlers go too. They only unmount it, which is no loss to a process that is ending.
	for (const signal of signals) process.removeAllListeners(signal);
	stop();
	for (const signal of signals) process.on(signal, terminate);
}

export function exit(): never {
	// Node aborts if it exits normally after its window has closed.
	if (!terminals.every(stream => isatty(stream))) dieOf('SIGHUP');
	process.exit();
}
