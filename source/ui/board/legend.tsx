import {Box, Text} from 'ink';
import {memo, useMemo, useState} from 'react';
import type {Theme} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import {palette} from '../colours.js';
import {Rows} from '../components/rows.js';
import {useWindow} from '../window.js';
import {choosePicture} from './choose-picture.js';
import {type LegendEntry, legendOf} from './legend-entries.js';
import {spacingFor} from './viewport.js';

type Props = {
	readonly session: Session;
	readonly theme: Theme;
	readonly width: number;
	readonly height: number;
	/** Which page to show, from 0, when the entries don't all fit. */
	readonly page?: number;
};

const nameWidth = 11;

/** The columns that a symbol may take, the most first. Each leaves a gap below a sprite. */
const symbolWidths = {letters: [3], grid: [7, 5, 3], maze: [6, 4]};

function layOut(entries: readonly LegendEntry[], width: number, height: number, gap: number) {
	const symbol = entries[0]!;
	const across = Math.max(1, Math.floor((width + 1) / (symbol.width + nameWidth + 2)));
	const down = Math.max(1, Math.floor((height + gap) / (symbol.lines.length + gap)));
	const columns = Math.min(across, entries.length) * (symbol.width + nameWidth + 2) - 1;
	return {entries, gap, columns, perPage: across * down};
}

/** The roomiest layout that holds every symbol of the game, or else the tightest. */
function useLayout({session, theme, width, height}: Props) {
	const [{rules, state}] = useState(session);
	const window = useWindow();
	return useMemo(() => {
		const view = rules.view(state);
		const chosen = choosePicture(theme, view, window);
		const spacing = spacingFor(view.board, window.pane, chosen) ?? chosen.spacings.at(-1)!;
		const picture = {...chosen, spacings: [spacing]};
		const layouts = symbolWidths[picture.kind]
			.filter((columns, index, all) => columns + nameWidth < width || index === all.length - 1)
			.map(columns => legendOf(rules, state, picture, columns))
			.flatMap(entries => [1, 0].map(gap => layOut(entries, width, height, gap)));
		return layouts.find(({entries, perPage}) => entries.length <= perPage) ?? layouts.at(-1)!;
	}, [rules, state, theme, window, width, height]);
}

export function useLegendPages(props: Props): number {
	const {entries, perPage} = useLayout(props);
	return Math.ceil(entries.length / perPage);
}

/** As many of a game's symbols as fit, the most needed first. */
export const Legend = memo(
	function Legend({page = 0, ...props}: Props) {
		const {entries, gap, columns, perPage} = useLayout(props);
		return (
			<Box width={columns} flexWrap="wrap" columnGap={1} rowGap={gap} aria-hidden>
				{entries.slice(page * perPage, (page + 1) * perPage).map(({name, width, lines}) => (
					<Box key={name} width={width + 1 + nameWidth} columnGap={1}>
						<Rows width={width} lines={lines} />
						<Box marginTop={width >> 2}>
							<Text color={palette.gray.name}>{name}</Text>
						</Box>
					</Box>
				))}
			</Box>
		);
	},
	// A move changes no symbol.
	(a, b) =>
		a.session.setup === b.session.setup &&
		(['theme', 'width', 'height', 'page'] as const).every(key => a[key] === b[key]),
);
