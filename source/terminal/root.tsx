import {Box} from 'ink';
import {type ReactNode, useLayoutEffect, useSyncExternalStore} from 'react';

type Content = {
	readonly tree: ReactNode;
	/** Ink neither lays out nor draws what is hidden, though its state moves on. */
	readonly isHidden: boolean;
};

/**
 * A root that can be redrawn from outside React. Ink's own `rerender` would do, but it changes a
 * context that every `<Box>` and `<Text>` reads, so all of them would render again.
 */
export function createRoot(first: ReactNode, onUnmount: () => void) {
	let content: Content = {tree: first, isHidden: false};
	let notify: (() => void) | undefined;

	function subscribe(listener: () => void) {
		notify = listener;
		return () => (notify = undefined);
	}

	function Root() {
		const {tree, isHidden} = useSyncExternalStore(subscribe, () => content);
		useLayoutEffect(() => onUnmount, []);
		return <Box display={isHidden ? 'none' : 'flex'}>{tree}</Box>;
	}

	/**
	 * React treats a change in an outside store as urgent, and renders it in a microtask, along with
	 * every update that was waiting. So once this resolves, the app is up to date.
	 */
	async function redraw(change: Partial<Content>): Promise<void> {
		content = {...content, ...change};
		notify?.();
	}

	return {Root, redraw, isHidden: () => content.isHidden};
}
