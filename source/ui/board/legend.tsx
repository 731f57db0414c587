import {Box} from 'ink';
import {memo, useMemo, useState} from 'react';
import type {Theme} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import {Rows} from '../components/rows.js';
import {palette} from '../colours.js';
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

/** The entries in rows, as many across as fit. */
export const Legend = memo(function Legend({entries, width, gap = 0}: Props) {
	const {columns, rows} = entrySize(entries);
	const across = Math.max(1, Math.floor((width + 1) / (columns + 1)));
	const lines: Array<string | undefined> = [];
	for (const [index, entry] of entries.entries()) {
		const top = Math.floor(index / across) * (rows + gap);
		for (const [row, symbol] of entry.lines.entries()) {
			const name = (row === (rows - 1) >> 1 ? entry.name : '').padEnd(columns - entry.width - 1);
			const before = index % across === 0 ? '' : `${lines[top + row]} `;
			lines[top + row] = `${before}${symbol} ${palette.gray.text(name)}`;
		}
	}

	return (
		<Box aria-hidden>
			<Rows
				width={Math.min(across, entries.length) * (columns + 1) - 1}
				lines={Array.from(lines, line => line ?? '')}
			/>
		</Box>
	);
});
