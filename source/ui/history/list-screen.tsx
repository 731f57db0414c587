import {Box, Text} from 'ink';
import {useMemo, useState} from 'react';
import {describeGame} from '../../games/describe.js';
import {bestsOf} from '../../results/bests.js';
import type {Summary} from '../../results/summary.js';
import type {DamagedFile} from '../../storage/library.js';
import {spread} from '../components/fit.js';
import {backKey, enterKey, neighbourOf, sideKeys} from '../components/keys.js';
import {LongList, longListKeys} from '../components/long-list.js';
import {Page, usePageRoom} from '../components/page.js';
import {useNavigation} from '../navigation.js';
import {useLibrary} from '../services.js';
import {describeDetails, describeResult, localDate} from './describe.js';

const tabs = ['All games', 'Unfinished', 'Bests'] as const;
type Tab = (typeof tabs)[number];

const whenEmpty: Record<Tab, string> = {
	'All games': 'None yet. Games save themselves.',
	Unfinished: 'Every game is finished.',
	Bests: 'None yet. Win a game to set one.',
};

function labelOf(game: Summary | DamagedFile, width: number): string {
	if (!('setup' in game)) return spread(game.name, 'unreadable', width - 3);
	const result = describeResult(game);
	if (width < 70) return spread(describeGame(game.setup), result.split(',')[0]!, width - 3);
	const date = localDate(game.saved).padEnd(10);
	const columns = ` ${result}`.padEnd(22) + (game.assisted ? ' assisted' : '').padEnd(9);
	return `${date}  ${spread(describeGame(game.setup), columns, width - 15)}`;
}

/** Games, as the start screen calls it: every stored game, and the bests among them. */
export function ListScreen() {
	const {go, open} = useNavigation();
	const {finished, unfinished, damaged, isRead} = useLibrary();
	const {width, height} = usePageRoom();
	const [tab, setTab] = useState<Tab>(tabs[0]);
	const [wantedIndex, setIndex] = useState(0);

	const games = useMemo(() => {
		if (tab === 'Bests') return isRead ? bestsOf(finished) : [];
		if (tab === 'Unfinished') return unfinished.toReversed();
		return [...[...finished, ...unfinished].sort((a, b) => b.order - a.order), ...damaged];
	}, [tab, finished, unfinished, damaged, isRead]);
	const count = games.length;
	const index = Math.min(wantedIndex, count - 1);
	const game = games[index];

	function switchTab(by: number) {
		setTab(neighbourOf(tabs, tab, by));
		setIndex(0);
	}

	const leave = () => go({name: 'start', choice: 'games'});
	const details = game && 'setup' in game ? describeDetails(game) : [];
	const place = [`${index + 1} of ${isRead ? count : '…'}`, ...details.slice(0, 1)].join(' · ');
	return (
		<Page
			title={tabs.map(each => (each === tab ? `‹ ${each} ›` : `  ${each}  `)).join('')}
			spokenTitle={tab}
			keys={[
				sideKeys('list', switchTab),
				game
					? enterKey('open', () => open({name: 'details', id: game.id}))
					: enterKey('back', leave),
				backKey(leave),
				...(game ? longListKeys(index, count, height, setIndex) : []),
			]}
			note={game ? [place, ...details.slice(1)] : []}
		>
			{game ? (
				<LongList
					count={count}
					index={index}
					labelAt={row => labelOf(games[row]!, width)}
					width={width}
					height={height}
				/>
			) : (
				<Box height={height} alignItems="center">
					<Text>{isRead ? whenEmpty[tab] : 'Reading…'}</Text>
				</Box>
			)}
		</Page>
	);
}
