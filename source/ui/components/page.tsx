import {Box, Text} from 'ink';
import {Children, type ReactNode, useState} from 'react';
import {palette} from '../colours.js';
import {useWindow, type Window} from '../window.js';
import {KeyHints, refusalFor} from './key-hints.js';
import {type Binding, bindingFor, exitKeys, hintsOf, useKeys} from './keys.js';

type Props = {
	readonly title?: string;
	/** What a screen reader gets in place of the title. */
	readonly spokenTitle?: string;
	/** The most useful first. Any other key is answered with these. */
	readonly keys: readonly Binding[];
	/** Two lines at most, below the rest. */
	readonly note?: readonly string[];
	readonly children: ReactNode;
};

/** In a larger window the frame stays near what it holds. */
const largestPage = {columns: 132, rows: 36};
const noteRows = 2;
/** The title and the keys take a row each. */
const otherRows = 2;
const widestText = 74;

const gapOf = ({rows}: Window) => (rows < 16 ? 0 : 1);

/** The room between a page's title and its note. `width` has margins, and suits lines of text. */
export function usePageRoom(): {width: number; fullWidth: number; height: number} {
	const window = useWindow();
	const frame = window.isCompact ? 0 : 2;
	const fullWidth = Math.min(window.columns, largestPage.columns) - frame;
	return {
		width: Math.min(fullWidth - frame * 2, widestText),
		fullWidth,
		height:
			Math.min(window.rows, largestPage.rows) - frame - noteRows - otherRows - gapOf(window) * 2,
	};
}

/** A screen with no board: its parts in the middle of the window, and its keys below. */
export function Page({title, spokenTitle, keys, note = [], children}: Props) {
	const window = useWindow();
	const {columns, rows, isCompact} = window;
	const bindings = [...keys, exitKeys];
	const [refusal, setRefusal] = useState<string>();
	useKeys((key, pasted) => {
		if (key === 'away') return;
		const binding = bindingFor(bindings, key);
		setRefusal(binding ? undefined : refusalFor(bindings, key));
		binding?.run?.(key, pasted);
	});

	// A refusal takes the place of the note, with a line for each of its sentences.
	const lines = refusal?.split(/(?<=\.) /) ?? note;
	return (
		<Box flexDirection="column" width={columns} height={rows}>
			<Box flexGrow={1} alignItems="center" justifyContent="center">
				<Box
					flexDirection="column"
					width={Math.min(columns, largestPage.columns)}
					height={Math.min(rows, largestPage.rows) - 1}
					alignItems="center"
					justifyContent="center"
					rowGap={gapOf(window)}
					borderStyle={isCompact ? undefined : 'double'}
					borderColor={palette.blue.name}
				>
					{/* Half way down a row, Yoga rounds text up and boxes down, so each part is a box. */}
					{title && (
						<Box>
							<Text bold color={palette.yellow.name} wrap="truncate" aria-label={spokenTitle}>
								{title}
							</Text>
						</Box>
					)}
					{Children.map(children, part => part && <Box flexShrink={0}>{part}</Box>)}
					<Box flexDirection="column" alignItems="center" height={noteRows} flexShrink={0}>
						{lines.map(line => (
							<Text
								key={line}
								bold={refusal !== undefined}
								color={refusal ? undefined : palette.gray.name}
								wrap="truncate"
							>
								{line}
							</Text>
						))}
					</Box>
				</Box>
			</Box>
			<KeyHints hints={hintsOf(bindings)} />
		</Box>
	);
}
