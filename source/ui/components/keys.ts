import {type Key, useInput, usePaste} from 'ink';
import {createContext, use} from 'react';
import {focusLost} from '../../terminal/key-parser.js';

/** Whether these components are in view, and so get the keys and the time. */
export const ActiveContext = createContext(true);

/** One row of a screen's table of keys. The footer and How to play are made from the same table. */
export type Binding = {
	/** Names such as `up`, `enter` or `z`. `paste` is pasted text, and `away` is a lost focus. */
	readonly keys: readonly string[];
	/** There is none for keys that the focused list takes itself. */
	readonly run?: (key: string, pasted: string) => void;
	/** How the keys are written on the screen. */
	readonly label?: string;
	/** What they do: in a word for the footer, and in a few for How to play. */
	readonly does?: string;
	readonly help?: string;
	/** Whether it has no use just now. */
	readonly isOff?: boolean;
};

export type KeyHint = readonly [label: string, does: string];

/** The keys that work now, in the table's order. */
export const hintsOf = (bindings: readonly Binding[]): KeyHint[] =>
	bindings.flatMap(({label, does, isOff}) => (label && does && !isOff ? [[label, does]] : []));

export const bindingFor = (bindings: readonly Binding[], key: string): Binding | undefined =>
	bindings.find(({keys, isOff}) => !isOff && keys.includes(key));

export const enterKey = (does: string, run?: () => void): Binding => ({
	keys: ['enter'],
	label: 'Enter',
	does,
	run,
});

export const backKey = (run: () => void): Binding => ({
	keys: ['escape'],
	label: 'Esc',
	does: 'back',
	run,
});

/** `run` gets -1 for Left and 1 for Right. */
export const sideKeys = (does: string, run: (by: number) => void): Binding => ({
	keys: ['left', 'right'],
	label: '←→',
	does,
	run: key => run(key === 'left' ? -1 : 1),
});

/** `App` sees to these on every screen. */
export const exitKeys: Binding = {keys: ['q', 'ctrl+c'], label: 'q', does: 'exit', help: 'exit'};

/** The item before or after another in a list, going round at its ends. */
export const neighbourOf = <Item>(items: readonly Item[], item: Item, by: number): Item =>
	items.at((items.indexOf(item) + by) % items.length)!;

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
} as const satisfies Partial<Record<keyof Key, string>>;

const flags = Object.keys(names) as Array<keyof typeof names>;

function nameOf(input: string, key: Key): string {
	// Ctrl+Z and a window that loses the focus both mean that nobody is watching.
	if ((key.ctrl && input === 'z') || input === focusLost) return 'away';
	const flag = flags.find(each => key[each]);
	return flag ? names[flag] : `${key.ctrl ? 'ctrl+' : ''}${input.toLowerCase()}`;
}

/** Gives a component in view each key, by its name. */
export function useKeys(onKey: (name: string, pasted: string) => void): void {
	const isActive = use(ActiveContext);
	useInput((input, key) => onKey(nameOf(input, key), ''), {isActive});
	usePaste(text => onKey('paste', text), {isActive});
}
