import {useEffect, useState} from 'react';
import type {Shelf, Summary} from '../../storage/game-store.js';
import {useServices} from '../services.js';

/**
 * The games on a shelf, oldest first, read once the game in play is saved. They are read again when
 * `version` changes, and not at all while it is undefined.
 */
export function useShelf(
	shelf: Shelf,
	version: string | number | undefined,
): Summary[] | undefined {
	const {autosave, store} = useServices();
	const [read, setRead] = useState<{version: typeof version; games: Summary[]}>();

	useEffect(() => {
		if (version === undefined) return undefined;
		let isCurrent = true;
		void (async () => {
			await autosave.flush();
			const games = await store.summaries(shelf);
			if (isCurrent) setRead({version, games});
		})();
		return () => {
			isCurrent = false;
		};
	}, [autosave, store, shelf, version]);

	return read?.version === version ? read?.games : undefined;
}
