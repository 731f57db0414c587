import {createContext, use} from 'react';
import type {Theme} from '../engine/rules.js';
import {type Session, startOver} from '../engine/session.js';
import type {Setup} from '../engine/setup.js';
import {needsMaking, newGame} from '../games/setup.js';
import type {Origin} from '../storage/autosave.js';
import type {StoredGame} from '../storage/library.js';
import {isLong, loadGame, replayOf} from '../storage/load-game.js';
import type {KeyHint} from './components/keys.js';
import {useServices} from './services.js';

type Shown = {readonly session: Session; readonly theme: Theme};

export type Help = Shown & {
	readonly keys: readonly KeyHint[];
	/** What to explain in place of the rules. */
	readonly about?: {readonly title: string; readonly guide: readonly string[]};
};

export type Screen =
	| {readonly name: 'start'; readonly choice?: string}
	| {readonly name: 'setup' | 'games' | 'daily'}
	| {readonly name: 'puzzles'; readonly level?: number}
	| {readonly name: 'making'; readonly setup: Setup; readonly theme: Theme}
	| {readonly name: 'details'; readonly id: number}
	| {readonly name: 'loading'; readonly stored: StoredGame; readonly theme: Theme}
	| ({readonly name: 'game'; readonly origin?: Origin} & Shown)
	| ({readonly name: 'help'} & Help)
	| ({readonly name: 'replay'; readonly purpose?: 'review' | 'betterRoute'} & Shown);

export type Navigation = {
	/** Leaves every open screen for another. */
	readonly go: (screen: Screen) => void;
	/** Opens a screen over this one, which keeps its state. */
	readonly open: (screen: Screen) => void;
	/** Goes back to the screen below, if there is one. */
	readonly back?: () => void;
};

export const NavigationContext = createContext<Navigation | undefined>(undefined);

export const useNavigation = (): Navigation => use(NavigationContext)!;

export const newGameScreen = (setup: Setup, theme: Theme): Screen =>
	needsMaking(setup)
		? {name: 'making', setup, theme}
		: {name: 'game', session: newGame(setup), theme};

export const storedGameScreen = (
	session: Session,
	{id, record}: StoredGame,
	theme: Theme,
): Screen => ({
	name: 'game',
	session,
	theme,
	origin: {id, begun: record.begun},
});

export const resumeScreen = (stored: StoredGame, theme: Theme): Screen =>
	isLong(stored.record)
		? {name: 'loading', stored, theme}
		: storedGameScreen(loadGame(stored.record), stored, theme);

export const gameIsGone = 'That game has been moved or changed. Is it open elsewhere?';

/** The ways into a game from a list, in the theme that was last chosen for its mode. */
export function useGameOpener() {
	const {library, settings, warnings} = useServices();
	const {go, open} = useNavigation();
	const themeOf = ({mode}: Setup) => settings.values.choices[mode]!.theme;

	function withStored(id: number, onRead: (stored: StoredGame, theme: Theme) => void) {
		const stored = library.open(id);
		if (stored) return onRead(stored, themeOf(stored.record.setup));
		warnings.show(gameIsGone);
		void library.refresh();
	}

	return {
		play: (setup: Setup) => go(newGameScreen(setup, themeOf(setup))),
		resume: (id: number) => withStored(id, (stored, theme) => go(resumeScreen(stored, theme))),
		startOver: (id: number) =>
			withStored(id, ({record: {setup, hinted = false}}, theme) =>
				go({name: 'game', session: startOver({...newGame(setup), hinted}), theme}),
			),
		watch: (id: number, purpose?: 'review') =>
			withStored(id, ({record}, theme) =>
				open({name: 'replay', session: replayOf(record), theme, purpose}),
			),
	};
}
