/** State outside React, which screens follow with `useSyncExternalStore`. */
export class Watchable {
	readonly #watchers = new Set<() => void>();

	readonly subscribe = (watcher: () => void): (() => void) => {
		this.#watchers.add(watcher);
		return () => this.#watchers.delete(watcher);
	};

	protected tellWatchers(): void {
		for (const watcher of this.#watchers) watcher();
	}
}
