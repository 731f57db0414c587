import {type Key, useInput} from 'ink';
import {useCallback, useLayoutEffect, useRef} from 'react';
import {focusLost} from '../../terminal/key-parser.js';
import {useNavigation} from '../navigation.js';

/** What each key does, by its name. */
export type KeyTable = Partial<Record<string, () => void>>;

const names = {
	upArrow: 'up',
	downArrow: 'down',
	leftArrow: 'left',
	rightArrow: 'right',
	pageUp: 'pageUp',
	pageDown: 'pageDown',
	home: 'home',
	end: 'end',
	return: 'enter',
	tab: 'tab',
	escape: 'escape',
	backspace: 'backspace',
	// Ink's name for what most terminals send for Backspace.
	delete: 'backspace',
} as const satisfies Partial<Record<keyof Key, string>>;

const flags = Object.keys(names) as Array<keyof typeof names>;

function nameOf(input: string, key: Key): string {
	// Ctrl+Z and a window that loses the focus both mean that nobody is watching.
	if ((key.ctrl && input === 'z') || input === focusLost.slice(1)) return 'away';
	const flag = flags.find(each => key[each]);
	return flag ? names[flag] : `${key.ctrl ? 'ctrl+' : ''}${input.toLowerCase()}`;
}

/** Gives the screen in view each key by one name, such as `up`, `enter` or `z`. */
export function useKeys(onKey: (name: string) => void): void {
	const {isActive} = useNavigation();
	// Ink takes up a new handler a moment after the frame, and a key in between would meet the old.
	const latest = useRef(onKey);
	useLayoutEffect(() => {
		latest.current = onKey;
	});

	const onInput = useCallback((input: string, key: Key) => {
		const name = nameOf(input, key);
		// These exit from every screen, which `App` sees to.
		if (name !== 'q' && name !== 'ctrl+c') latest.current(name);
	}, []);
	useInput(onInput, {isActive});
}
