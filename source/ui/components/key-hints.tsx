import {Box, Text} from 'ink';
import {memo} from 'react';
import {orList} from '../../engine/text.js';
import {palette} from '../colours.js';
import {useWindow} from '../window.js';
import {type Binding, hintsOf, type KeyHint} from './keys.js';

const arrowWords: Partial<Record<string, string>> = {
	'←↑↓→': 'Arrows',
	'↑↓': 'Up and Down',
	'←→': 'Left and Right',
	'←': 'Left',
};

/** A hint for a screen reader, which may skip arrows or spell them out. */
const speakHint = ([key, does]: KeyHint): string => `${arrowWords[key] ?? key}: ${does}.`;

/** The same for arrows in a sentence. */
export const speakArrows = (text: string): string =>
	text.replaceAll(/[←↑↓→]+/g, arrows => arrowWords[arrows] ?? arrows);

/** The answer to a key that has no meaning, given the keys that have one. */
export const refusalOf = (
	key: string,
	labels: readonly string[],
	complaint = 'Invalid key.',
): string =>
	key === 'paste' ? 'Pasted text plays nothing.' : `${complaint} Use ${orList(labels)}.`;

/** The same, given a screen's table of keys. */
export function refusalFor(bindings: readonly Binding[], key: string): string {
	const labels = hintsOf(bindings).map(([label]) => label);
	return refusalOf(key, labels);
}

/** A hint has a space inside it and two after it. */
const widthOf = (hints: readonly KeyHint[]) => hints.flat().join('').length + hints.length * 3;

type Props = {
	/** The most useful first: those that don't fit are left out. */
	readonly hints: readonly KeyHint[];
	/** Set against the right edge. */
	readonly aside?: string;
};

/** The last line of every screen. */
export const KeyHints = memo(
	function KeyHints({hints, aside = ''}: Props) {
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
	},
	(a, b) => a.aside === b.aside && String(a.hints) === String(b.hints),
);

/** Hints in a column, a line each. */
export function KeyList({hints}: {readonly hints: readonly KeyHint[]}) {
	return hints.map(([key, does]) => (
		<Text key={key} wrap="truncate" aria-label={speakHint([key, does])}>
			<Text bold>{key.padEnd(6)}</Text>
			<Text color={palette.gray.name}>{does}</Text>
		</Text>
	));
}
