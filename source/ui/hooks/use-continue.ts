import {isLong, loadGame} from '../../storage/load-game.js';
import {useNavigation} from '../navigation.js';
import {useServices} from '../services.js';

/** Gives a function that goes on with the game in a stored file. */
export function useContinue(): (file: string) => void {
	const {store, settings, warnings} = useServices();
	const {open, play} = useNavigation();
	return file => {
		const stored = store.read(file);
		if (!stored) return warnings.warn('That game has been moved or changed. Is it open elsewhere?');
		const {theme} = settings.of(stored.record.setup.mode);
		if (isLong(stored.record)) open({name: 'loading', stored, theme});
		else play(loadGame(stored.record), theme, stored);
	};
}
