import {Box} from 'ink';
import {clamp} from '../../engine/geometry.js';
import {ChoiceRow} from './choice-list.js';
import type {Binding} from './keys.js';

type Props = {
	readonly count: number;
	readonly index: number;
	/** It is asked only for the rows in view. */
	readonly labelAt: (index: number) => string;
	readonly width: number;
	readonly height: number;
};

/** A list of any length. `SelectInput` would want every label, and compare them all at each key. */
export function LongList({count, index, labelAt, width, height}: Props) {
	const shown = Math.min(count, height);
	const first = clamp(index - Math.floor(height / 2), 0, count - shown);
	return (
		<Box flexDirection="column" height={height}>
			{Array.from({length: shown}, (_, row) => (
				<Box key={row} aria-hidden={first + row !== index}>
					<ChoiceRow label={labelAt(first + row)} width={width} isLit={first + row === index} />
				</Box>
			))}
		</Box>
	);
}

/** The keys that move through such a list. Up and Down go round at its ends. */
export function longListKeys(
	index: number,
	count: number,
	height: number,
	moveTo: (index: number) => void,
): Binding[] {
	return [
		{
			keys: ['up', 'k'],
			label: '↑↓',
			does: 'choose',
			run: () => moveTo((index + count - 1) % count),
		},
		{keys: ['down', 'j'], run: () => moveTo((index + 1) % count)},
		{keys: ['pageUp'], run: () => moveTo(Math.max(0, index - height))},
		{keys: ['pageDown'], run: () => moveTo(Math.min(count - 1, index + height))},
		{keys: ['home'], run: () => moveTo(0)},
		{keys: ['end'], run: () => moveTo(count - 1)},
	];
}
