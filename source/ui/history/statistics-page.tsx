import {Box, Text} from 'ink';
import {useMemo, useState} from 'react';
import {clamp} from '../../engine/geometry.js';
import {plural} from '../../engine/text.js';
import {modes} from '../../games/index.js';
import {levels} from '../../games/puzzle/index.js';
import {rulesOf} from '../../games/setup.js';
import {dateOf} from '../../results/dates.js';
import {type ModeStatistics, type Statistics, statisticsOf} from '../../results/statistics.js';
import {Logo} from '../board/logo.js';
import {spread} from '../components/fit.js';
import {backKey, enterKey} from '../components/keys.js';
import {LongList, longListKeys} from '../components/long-list.js';
import {Page, usePageRoom} from '../components/page.js';
import {Frame} from '../components/panel.js';
import {ProgressBar} from '../components/progress-bar.js';
import {useServices} from '../services.js';
import {ModeCharts} from './mode-charts.js';
import type {TabProps} from './tab.js';

const modeCount = Object.keys(modes).length;
const margins = 4;
const listRows = modeCount + 2;
/** The room that the framed layout needs, and the most that it uses. */
const least = {width: 70, height: listRows + 7};
const most = {width: 96, height: listRows + 14};

const whenEmpty = 'Nothing to count yet. Play a game, and\nyour stars and streaks will grow here.';
const aboutCharts = [
	'Played counts every stored game, finished or not.',
	'Assisted games count too: they are shaded, or grey.',
];

function labelOf({mode, played, won}: ModeStatistics, width: number): string {
	const counts = `${played} played${won === undefined ? '' : `, ${won} won`}`;
	return spread(rulesOf({mode}).title, counts, width - 3);
}

const wordTotals = ({streak, longestStreak, puzzles, levels: solved}: Statistics) => [
	`Daily streak: ${plural(streak, 'day')}. Longest: ${longestStreak}.`,
	`Puzzles solved: ${puzzles}. Levels: ${solved}/${levels.length}.`,
];

function Totals({statistics, width}: {readonly statistics: Statistics; readonly width: number}) {
	const {streak, longestStreak, puzzles, levels: solved} = statistics;
	const tally = `${solved}/${levels.length}`;
	return (
		<Box flexDirection="column" paddingX={1} aria-label={wordTotals(statistics).join('\n')}>
			<Text>{spread('Daily streak', plural(streak, 'day'), width)}</Text>
			<Text>{spread('Longest streak', plural(longestStreak, 'day'), width)}</Text>
			<Text>{spread('Puzzles solved', String(puzzles), width)}</Text>
			<Box columnGap={1}>
				<Text>Levels</Text>
				<ProgressBar progress={solved / levels.length} width={width - `Levels  ${tally}`.length} />
				<Text>{tally}</Text>
			</Box>
		</Box>
	);
}

/** The last tab of Games. All of it is worked out from the stored games. */
export function StatisticsPage({leave, keys, stored, ...frame}: TabProps) {
	const {finished, unfinished, isRead} = stored;
	const {now} = useServices();
	const room = usePageRoom();
	const [chosen, setChosen] = useState<number>();
	const statistics = useMemo(
		() => (isRead ? statisticsOf([...finished, ...unfinished], dateOf(now())) : undefined),
		[finished, unfinished, isRead, now],
	);

	const index = chosen ?? statistics?.byMode.findIndex(({played}) => played > 0) ?? -1;
	if (!statistics || index === -1) {
		return (
			<Page {...frame} keys={[...keys, enterKey('back', leave), backKey(leave)]}>
				<Box
					flexDirection="column"
					height={room.height}
					alignItems="center"
					justifyContent="center"
					rowGap={1}
				>
					{statistics && <Logo />}
					<Box>
						<Text>{statistics ? whenEmpty : 'Reading…'}</Text>
					</Box>
				</Box>
			</Page>
		);
	}

	const {byMode} = statistics;
	const width = clamp(room.fullWidth - margins, room.width, most.width);
	const height = Math.min(room.height, most.height);
	const isFramed = width >= least.width && height >= least.height;
	const left = Math.floor(width * 0.55);
	// With no room for frames, the list shows only the chosen mode.
	const list = isFramed ? {width: left - 2, height: modeCount} : {width, height: 1};
	const modeList = (
		<LongList
			{...list}
			count={modeCount}
			index={index}
			labelAt={row => labelOf(byMode[row]!, list.width)}
		/>
	);
	const [upKey, ...listKeys] = longListKeys(index, modeCount, modeCount, setChosen);
	return (
		<Page
			{...frame}
			keys={[...keys, {...upKey!, does: 'mode'}, backKey(leave), ...listKeys]}
			note={isFramed ? aboutCharts : wordTotals(statistics)}
		>
			<Box flexDirection="column" height={room.height} justifyContent="center">
				{isFramed ? (
					<Box flexDirection="column" flexWrap="wrap" width={width} height={listRows}>
						<Frame title="Modes" width={left} height={listRows} isFocused>
							{modeList}
						</Frame>
						<Frame title="Streak and puzzles" width={width - left} height={listRows}>
							<Totals statistics={statistics} width={width - left - 4} />
						</Frame>
					</Box>
				) : (
					modeList
				)}
				<ModeCharts
					statistics={byMode[index]!}
					width={width}
					height={height - (isFramed ? listRows : 1)}
					isFramed={isFramed}
				/>
			</Box>
		</Page>
	);
}
