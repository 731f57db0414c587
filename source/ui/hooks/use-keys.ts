import {type Key, useInput} from 'ink';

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
	useInput(
		(input, key) => {
			const flag = flags.find(each => key[each]);
			onKey(flag ? names[flag] : `${key.ctrl ? 'ctrl+' : ''}${input.toLowerCase()}`);
		},
		{isActive},
	);
}
