import {Box, Text, useIsScreenReaderEnabled} from 'ink';
import {useMemo, useState} from 'react';
import {describeGame} from '../../games/describe.js';
import {bestsOf} from '../../results/bests.js';
import {dateOf} from '../../results/dates.js';
import type {Summary} from '../../results/summary.js';
import type {DamagedFile} from '../../storage/library.js';
import {spread} from '../components/fit.js';
import {backKey, enterKey, neighbourOf, sideKeys} from '../components/keys.js';
import {LongList, longListKeys} from '../components/long-list.js';
import {Page, usePageRoom} from '../components/page.js';
import {useNavigation} from '../navigation.js';
import {useLibrary} from '../services.js';
import {useWindow} from '../window.js';
import {describeDetails, describeResult, describeTime} from './describe.js';
import {GamePicture} from './game-picture.js';
import {StatisticsPage} from './statistics-page.js';
import type {TabProps} from './tab.js';

const tabs = ['All games', 'Unfinished', 'Bests', 'Statistics'] as const;
type Tab = (typeof tabs)[number];

type ListName = Exclude<Tab, 'Statistics'>;

const whenEmpty: Record<ListName, string> = {
	'All games': 'None yet. Games save themselves.',
	Unfinished: 'There is no game to go on with.',
	Bests: 'None yet. Win a game to set one.',
};

function labelOf(game: Summary | DamagedFile, width: number): string {
	if (!('setup' in game)) return spread(game.name, 'unreadable', width - 3);
	const result = describeResult(game);
	const brief = result.split(',')[0]!;
	const name = describeGame(game.setup);
	if (width < 56) {
		// A daily game gives up its year, and then the word "daily", before any of its day.
		const short = name.replace(/daily \d{4}-/, 'daily ');
		const fits = short.length + brief.length < width - 3;
		return spread(fits ? short : name.replace(/daily \d{4}-/, ''), brief, width - 3);
	}

	const date = dateOf(describeTime(game.saved)).padEnd(10);
	const columns =
		width < 74 ? brief : ` ${result}`.padEnd(22) + (game.assisted ? ' assisted' : '').padEnd(9);
	return `${date}  ${spread(name, columns, width - 15)}`;
}

/** The list keeps the room for a daily game and its result, and a picture that for a maze. */
const narrowestList = 36;
const pictureColumns = {least: 30, most: 55};

function ListPage({tab, leave, keys, stored, ...frame}: TabProps & {readonly tab: ListName}) {
	const {open} = useNavigation();
	const {finished, unfinished, damaged, isRead} = stored;
	const {width: usualWidth, fullWidth, height} = usePageRoom();
	const {isCompact} = useWindow();
	const columns = Math.min(fullWidth - narrowestList - 1, pictureColumns.most);
	const isSpoken = useIsScreenReaderEnabled();
	const hasPicture = columns >= pictureColumns.least && !isCompact && !isSpoken;
	const width = hasPicture ? fullWidth - columns - 1 : usualWidth;
	const [wantedIndex, setIndex] = useState(0);

	const games = useMemo(() => {
		if (tab === 'Bests') return isRead ? bestsOf(finished) : [];
		if (tab === 'Unfinished') return unfinished.toReversed();
		return [...[...finished, ...unfinished].sort((a, b) => b.order - a.order), ...damaged];
	}, [tab, finished, unfinished, damaged, isRead]);
	const count = games.length;
	const index = Math.min(wantedIndex, count - 1);
	const game = games[index];

	const details = game && 'setup' in game ? describeDetails(game) : [];
	const place = [`${index + 1} of ${isRead ? count : '…'}`, ...details.slice(0, 1)].join(' · ');
	return (
		<Page
			{...frame}
			keys={[
				...keys,
				game
					? enterKey('open', () => open({name: 'details', id: game.id}))
					: enterKey('back', leave),
				backKey(leave),
				...(game ? longListKeys(index, count, height, setIndex) : []),
			]}
			note={game ? [place, ...details.slice(1)] : []}
		>
			{game ? (
				<Box columnGap={1}>
					<LongList
						count={count}
						index={index}
						labelAt={row => labelOf(games[row]!, width)}
						width={width}
						height={height}
					/>
					{hasPicture && (
						<GamePicture
							game={'setup' in game ? game : undefined}
							columns={columns}
							rows={height}
						/>
					)}
				</Box>
			) : (
				<Box height={height} alignItems="center">
					<Text>{isRead ? whenEmpty[tab] : 'Reading…'}</Text>
				</Box>
			)}
		</Page>
	);
}

/** Games, as the start screen calls it: every stored game, the bests among them, and statistics. */
export function ListScreen() {
	const {go} = useNavigation();
	const {columns} = useWindow();
	const stored = useLibrary();
	const [tab, setTab] = useState<Tab>(tabs[0]);
	const leave = () => go({name: 'start', choice: 'games'});

	const spaced = tabs.map(each => (each === tab ? `‹ ${each} ›` : `  ${each}  `)).join('');
	const tight = tabs.map(each => (each === tab ? `‹${each}›` : each)).join(' ');
	const page = {
		title: spaced.length <= columns ? spaced : tight,
		spokenTitle: tab,
		keys: [sideKeys('page', by => setTab(neighbourOf(tabs, tab, by)))],
		stored,
		leave,
	};
	return tab === 'Statistics' ? (
		<StatisticsPage {...page} />
	) : (
		<ListPage key={tab} tab={tab} {...page} />
	);
}
