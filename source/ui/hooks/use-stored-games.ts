import {newReplay} from '../../games/setup.js';
import {isLong, loadGame} from '../../storage/load-game.js';
import {useNavigation} from '../navigation.js';
import {useServices} from '../services.js';

/** The ways to open a stored game, by its file. Another window may have moved or deleted that. */
export function useStoredGames() {
	const {store, settings, warnings} = useServices();
	const {open, play, reload} = useNavigation();

	function reportGone() {
		warnings.warn('That game has been moved or changed. Is it open elsewhere?');
		reload();
	}

	function resume(file: string) {
		const stored = store.read(file);
		if (!stored) return reportGone();
		const {theme} = settings.of(stored.record.setup.mode);
		if (isLong(stored.record)) open({name: 'loading', stored, theme});
		else play(loadGame(stored.record), theme, stored);
	}

	function watch(file: string, name: 'replay' | 'review') {
		const record = store.read(file)?.record;
		if (!record) return reportGone();
		const session = {...newReplay(record.setup, record.commands), par: record.par};
		open({name, session, theme: settings.of(record.setup.mode).theme});
	}

	return {resume, watch, reportGone};
}
