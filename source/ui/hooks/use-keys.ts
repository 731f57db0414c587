import {type Key, useInput} from 'ink';
import {useCallback, useLayoutEffect, useRef} from 'react';

const names = {
	upArrow: 'up',
	downArrow: 'down',
	leftArrow: 'left',
	rightArrow: 'right',
	return: 'enter',
	tab: 'tab',
	escape: 'escape',
} as const satisfies Partial<Record<keyof Key, string>>;

const flags = Object.keys(names) as Array<keyof typeof names>;

/** Reports each key by one name, such as `up`, `enter`, `ctrl+c` or `q`, so that keys fit tables. */
export function useKeys(onKey: (name: string) => void, isActive: boolean): void {
	// Ink takes up a new handler a moment after the frame, and a key in between would meet the old.
	const latest = useRef(onKey);
	useLayoutEffect(() => {
		latest.current = onKey;
	});

	const onInput = useCallback((input: string, key: Key) => {
		const flag = flags.find(each => key[each]);
		latest.current(flag ? names[flag] : `${key.ctrl ? 'ctrl+' : ''}${input.toLowerCase()}`);
	}, []);
	useInput(onInput, {isActive});
}
