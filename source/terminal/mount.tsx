import {EventEmitter} from 'node:events';
import {Box, render} from 'ink';
import {type ReactNode, useLayoutEffect, useSyncExternalStore} from 'react';
import type {WindowSize} from './window-size.js';

/** What Ink is given in place of the real terminal. */
type Host = {
	readonly isScreenReaderEnabled: boolean;
	size(): WindowSize;
	onFrame(frame: string): void;
	onUnmount(): void;
};

export type Mounted = {
	readonly exited: Promise<unknown>;
	/** Resolves once the app has taken the key. A frame that another will replace isn't drawn. */
	press(key: string, isLast: boolean): Promise<void>;
	show(tree: ReactNode): void;
};

const ignore = () => {};

/** Mounts an Ink app that takes one key at a time, and hands over whole frames. */
export function mount(first: ReactNode, host: Host): Mounted {
	const keys: string[] = [];
	const stdin = Object.assign(new EventEmitter(), {
		isTTY: true,
		read: () => keys.shift() ?? null,
		setEncoding: ignore,
		setRawMode: ignore,
		ref: ignore,
		unref: ignore,
	});
	const stdout = Object.assign(new EventEmitter(), {
		write(frame: string, onWritten?: () => void) {
			// A write with a callback is no frame: Ink is only asking whether the rest have gone out.
			if (onWritten) onWritten();
			else if (!content.isHidden) host.onFrame(frame);
		},
	});
	for (const side of ['columns', 'rows'] as const)
		Object.defineProperty(stdout, side, {get: () => host.size()[side]});

	// Ink's own `rerender` changes a context that every <Box> and <Text> reads, so all of them would
	// render again. A store renders only what changed. React flushes it in the next microtask, along
	// with every update that was waiting.
	let content = {tree: first, isHidden: false};
	let notify = ignore;

	function subscribe(listener: () => void) {
		notify = listener;
		return () => (notify = ignore);
	}

	function update(change: Partial<typeof content>) {
		content = {...content, ...change};
		notify();
	}

	function Root() {
		const {tree, isHidden} = useSyncExternalStore(subscribe, () => content);
		useLayoutEffect(() => host.onUnmount, []);
		// Ink neither lays out nor draws what is hidden, though its state moves on.
		return <Box display={isHidden ? 'none' : 'flex'}>{tree}</Box>;
	}

	const ink = render(<Root />, {
		stdin: stdin as unknown as NodeJS.ReadStream,
		stdout: stdout as unknown as NodeJS.WriteStream,
		// With this, Ink writes each frame whole, and erases nothing.
		debug: true,
		interactive: true,
		exitOnCtrlC: false,
		patchConsole: false,
		isScreenReaderEnabled: host.isScreenReaderEnabled,
	});

	return {
		exited: ink.waitUntilExit(),
		async press(key, isLast) {
			keys.push(key);
			stdin.emit('readable');
			update({isHidden: !isLast});
		},
		show: tree => update({tree, isHidden: false}),
	};
}
