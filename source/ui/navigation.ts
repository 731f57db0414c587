import {createContext, use} from 'react';
import type {Theme} from '../engine/rules.js';
import type {Session} from '../engine/session.js';
import type {StoredGame} from '../storage/game-store.js';

export type Screen =
	| {readonly name: 'start'; readonly choice?: string}
	| {readonly name: 'setup' | 'games' | 'daily'}
	| {readonly name: 'loading'; readonly stored: StoredGame; readonly theme: Theme}
	| {readonly name: 'game' | 'help' | 'review'; readonly session: Session; readonly theme: Theme}
	| {
			readonly name: 'replay';
			readonly session: Session;
			readonly theme: Theme;
			readonly title?: string;
	  };

export type Navigation = {
	/** Whether this screen is the one in view, and so gets the keys and the time. */
	readonly isActive: boolean;
	/** Leaves every open screen for another. */
	readonly go: (screen: Screen) => void;
	/** Opens a screen over this one, which keeps its state. */
	readonly open: (screen: Screen) => void;
	/** Goes back to the screen below, if there is one. */
	readonly back?: () => void;
	/** Starts the open screens afresh, when what they show has changed elsewhere. */
	readonly reload: () => void;
	/** Starts a game, or goes on with a stored one. The theme is by default the last chosen. */
	readonly play: (session: Session, theme?: Theme, stored?: StoredGame) => void;
};

export const NavigationContext = createContext<Navigation | undefined>(undefined);

export const useNavigation = (): Navigation => use(NavigationContext)!;
