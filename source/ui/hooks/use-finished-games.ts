import {useEffect, useState} from 'react';
import type {Summary} from '../../storage/game-store.js';
import {useServices} from '../services.js';

/**
 * The stored results, oldest first, read once the game in play is saved. They are read again when
 * `version` changes, and not at all while it is undefined.
 */
export function useFinishedGames(version: string | number | undefined): Summary[] | undefined {
	const {autosave, store} = useServices();
	const [read, setRead] = useState<{version: typeof version; games: Summary[]}>();

	useEffect(() => {
		if (version === undefined) return undefined;
		let isCurrent = true;
		void (async () => {
			await autosave.flush();
			const games = await store.finished();
			if (isCurrent) setRead({version, games});
		})();
		return () => {
			isCurrent = false;
		};
	}, [autosave, store, version]);

	return read?.version === version ? read?.games : undefined;
}
