import chalk from 'chalk';
import {palette} from '../palette.js';
import {useWindow} from '../window.js';
import {LiveText} from './live-text.js';

export type KeyHint = readonly [key: string, does: string];

const arrowWords: Partial<Record<string, string>> = {
	'←↑↓→': 'Arrows',
	'↑↓': 'Up and Down',
	'←→': 'Left and Right',
};

/** A hint for a screen reader, which may skip arrows or spell them out. */
export const speakHint = ([key, does]: KeyHint): string => `${arrowWords[key] ?? key}: ${does}.`;

/** Drops whole sentences from the end until the rest fits. */
function fitSentences(text: string, width: number): string {
	if (text.length <= width) return text;
	const shorter = text.replace(/(?<=[!.]) [^!.]*[!.]?$/, '');
	return shorter === text ? `${text.slice(0, width - 1)}…` : fitSentences(shorter, width);
}

export function MessageLine({text}: {readonly text: string}) {
	const {columns} = useWindow();
	return (
		<LiveText
			width={columns}
			spoken={text}
		>{` ${chalk.bold(fitSentences(text, columns - 1))}`}</LiveText>
	);
}

type HintsProps = {
	/** The most useful first: those that don't fit are left out. */
	readonly hints: readonly KeyHint[];
	/** Set against the right edge. */
	readonly aside?: string;
};

export function HintLine({hints, aside = ''}: HintsProps) {
	const {columns} = useWindow();
	let room = columns - aside.length - 1;
	let line = '';
	for (const [key, does] of hints) {
		const length = key.length + does.length + 3;
		if (length > room + (aside ? 0 : 1)) break;
		line += ` ${chalk.bold(key)} ${palette.gray.text(does)} `;
		room -= length;
	}

	return (
		<LiveText width={columns} spoken={[...hints.map(speakHint), aside].join(' ')}>
			{line + palette.gray.text(aside.padStart(room + aside.length))}
		</LiveText>
	);
}
