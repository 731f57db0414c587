const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
type Signal = (typeof signals)[number];

const tasks: Array<() => unknown> = [];
let isEnding = false;

/** Runs the last tasks, the newest first, and then dies of the signal, as a shell expects. */
export async function terminate(signal: Signal): Promise<void> {
	// A closing window may send the signal twice: once from the kernel and once from the shell.
	if (isEnding) return;
	isEnding = true;
	await Promise.allSettled(tasks.toReversed().map(async task => task()));
	process.removeAllListeners(signal);
	process.kill(process.pid, signal);
}

export function beforeTermination(task: () => unknown): void {
	if (tasks.length === 0) for (const signal of signals) process.on(signal, terminate);
	tasks.push(task);
}
