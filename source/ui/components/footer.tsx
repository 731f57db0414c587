import {Box, Text} from 'ink';
import {palette} from '../palette.js';
import {useWindow} from '../window.js';

export type KeyHint = readonly [key: string, does: string];

const arrowWords: Partial<Record<string, string>> = {
	'←↑↓→': 'Arrows',
	'↑↓': 'Up and Down',
	'←→': 'Left and Right',
};

/** A hint for a screen reader, which may skip arrows or spell them out. */
const speakHint = ([key, does]: KeyHint): string => `${arrowWords[key] ?? key}: ${does}.`;

/** Drops whole sentences from the end until the rest fits. */
function fitSentences(text: string, width: number): string {
	if (text.length <= width) return text;
	const shorter = text.replace(/(?<=[!.]) [^!.]*[!.]?$/, '');
	return shorter === text ? `${text.slice(0, width - 1)}…` : fitSentences(shorter, width);
}

export function MessageLine({text}: {readonly text: string}) {
	const {columns} = useWindow();
	return (
		<Box height={1} paddingLeft={1} aria-label={text}>
			<Text bold>{fitSentences(text, columns - 1)}</Text>
		</Box>
	);
}

type HintsProps = {
	/** The most useful first: those that don't fit are left out. */
	readonly hints: readonly KeyHint[];
	/** Set against the right edge. */
	readonly aside?: string;
};

const widthOf = (hints: readonly KeyHint[]) => hints.flat().join('').length + hints.length * 3;

export function HintLine({hints, aside = ''}: HintsProps) {
	const {columns} = useWindow();
	const room = columns - (aside ? aside.length + 1 : 0);
	const shown = hints.filter((_, index) => widthOf(hints.slice(0, index + 1)) <= room);
	return (
		<Box
			width={columns}
			paddingX={1}
			justifyContent="space-between"
			aria-label={[...hints.map(speakHint), aside].join(' ')}
		>
			<Box columnGap={2}>
				{shown.map(([key, does]) => (
					<Text key={key}>
						<Text bold>{key}</Text> <Text color={palette.gray.name}>{does}</Text>
					</Text>
				))}
			</Box>
			<Text color={palette.gray.name}>{aside}</Text>
		</Box>
	);
}

export function KeyList({hints}: {readonly hints: readonly KeyHint[]}) {
	return hints.map(([key, does]) => (
		<Text key={key} wrap="truncate" aria-label={speakHint([key, does])}>
			<Text bold>{key.padEnd(6)}</Text>
			<Text color={palette.gray.name}>{does}</Text>
		</Text>
	));
}
