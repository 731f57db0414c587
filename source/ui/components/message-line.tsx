import {Box, Text} from 'ink';
import {memo} from 'react';
import type {Hue} from '../colours.js';
import {useWindow} from '../window.js';
import {speakArrows} from './key-hints.js';

export const sentences = (...all: Array<string | false | undefined>): string =>
	all.filter(Boolean).join(' ');

/** Drops whole sentences from the end until the rest fits. */
function fitSentences(text: string, width: number): string {
	if (text.length <= width) return text;
	const shorter = text.replace(/(?<=[!.]) [^!.]*[!.]?$/, '');
	return shorter === text ? `${text.slice(0, width - 1)}…` : fitSentences(shorter, width);
}

type Props = {
	readonly text: string;
	/** Makes it a banner across the window. */
	readonly hue?: Hue;
};

export const MessageLine = memo(function MessageLine({text, hue}: Props) {
	const {columns} = useWindow();
	const line = fitSentences(text, columns - (hue ? 2 : 1));
	const centred = line.padStart((columns - 2 + line.length) / 2).padEnd(columns - 2);
	return (
		<Box height={1} paddingLeft={1} aria-label={speakArrows(text) || ' '}>
			<Text bold={!hue}>{hue ? hue.tile(centred) : line}</Text>
		</Box>
	);
});
