import {Box} from 'ink';
import {type ReactNode, useLayoutEffect, useSyncExternalStore} from 'react';

type Scene = {
	readonly tree: ReactNode;
	/** Ink neither lays out nor draws what is hidden, though its state moves on. */
	readonly isHidden: boolean;
};

/**
 * A root that can be redrawn from outside React. Ink's own `rerender` would do, but it changes a
 * context that every `<Box>` and `<Text>` reads, so all of them would render again.
 */
export function createStage(first: ReactNode, onUnmount: () => void) {
	let scene: Scene = {tree: first, isHidden: false};
	let notify: (() => void) | undefined;

	function subscribe(listener: () => void) {
		notify = listener;
		return () => (notify = undefined);
	}

	function Stage() {
		const {tree, isHidden} = useSyncExternalStore(subscribe, () => scene);
		useLayoutEffect(() => onUnmount, []);
		return <Box display={isHidden ? 'none' : 'flex'}>{tree}</Box>;
	}

	/**
	 * React treats a change in an outside store as urgent, and renders it in a microtask, along with
	 * every update that was waiting. So once this resolves, the app is up to date.
	 */
	async function redraw(change: Partial<Scene>): Promise<void> {
		scene = {...scene, ...change};
		notify?.();
	}

	return {Stage, redraw, isHidden: () => scene.isHidden};
}
