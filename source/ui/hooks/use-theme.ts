import {useState} from 'react';
import {type Theme, themes} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import {whyNoPixels} from '../board/choose-picture.js';
import {neighbourOf} from '../neighbour.js';
import {useServices} from '../services.js';
import {useWindow} from '../window.js';

/** Switches the theme and has the start screen remember that, or else says why it can't. */
export type SwitchTheme = (say: (text: string) => void) => void;

export function useTheme({rules, state, setup}: Session, first: Theme): [Theme, SwitchTheme] {
	const {settings} = useServices();
	const window = useWindow();
	const [theme, setTheme] = useState(first);

	const switchTheme: SwitchTheme = say => {
		const reason = whyNoPixels(rules.view(state), window);
		if (reason) return say(reason);
		const next = neighbourOf(themes, theme, 1);
		setTheme(next);
		settings.remember(setup.mode, {theme: next});
	};

	return [theme, switchTheme];
}
