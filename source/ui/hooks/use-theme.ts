import {useState} from 'react';
import {type Theme, themes} from '../../engine/rules.js';
import {neighbourOf} from '../neighbour.js';
import {useServices} from '../services.js';

/** A screen's theme, and a function that switches it and has the start screen remember that. */
export function useTheme(mode: string, first: Theme): [Theme, () => void] {
	const {settings} = useServices();
	const [theme, setTheme] = useState(first);

	function switchTheme() {
		const next = neighbourOf(themes, theme, 1);
		setTheme(next);
		settings.remember(mode, {theme: next});
	}

	return [theme, switchTheme];
}
