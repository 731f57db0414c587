import {Box, Text} from 'ink';
import {memo, useMemo, useState} from 'react';
import type {Theme} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import {Rows} from '../components/rows.js';
import {palette} from '../palette.js';
import {useWindow} from '../window.js';
import {choosePicture} from './choose-picture.js';
import {type LegendEntry, legendOf} from './legend-entries.js';

/** The symbols of a game as it was first seen. Sprites are `size` pixels across. */
export function useLegend({rules, state}: Session, theme: Theme, size: number): LegendEntry[] {
	const [view] = useState(() => rules.view(state));
	const picture = choosePicture(theme, view, useWindow());
	return useMemo(() => legendOf(rules, view, picture, size), [rules, view, picture, size]);
}

/** The room that each entry takes, with the longest name. */
export const entrySize = ([first]: readonly LegendEntry[]) => ({
	columns: first!.width + 13,
	rows: first!.lines.length,
});

type Props = {
	readonly entries: readonly LegendEntry[];
	readonly width: number;
	readonly gap?: number;
};

export const Legend = memo(function Legend({entries, width, gap = 0}: Props) {
	return (
		<Box flexWrap="wrap" width={width} columnGap={1} rowGap={gap} aria-hidden>
			{entries.map(({name, lines, width: symbolWidth}) => (
				<Box key={name} width={entrySize(entries).columns} columnGap={1}>
					<Rows width={symbolWidth} lines={lines} />
					<Box marginTop={(lines.length - 1) >> 1}>
						<Text color={palette.gray.name}>{name}</Text>
					</Box>
				</Box>
			))}
		</Box>
	);
});
