import {basename} from 'node:path';
import {Box, Text} from 'ink';
import {useEffect, useMemo, useState} from 'react';
import {printable} from '../../failure.js';
import {describeGame} from '../../games/describe.js';
import {bestsOf} from '../../results/bests.js';
import {shelves} from '../../storage/game-store.js';
import {spread} from '../components/fit.js';
import type {KeyHint} from '../components/key-hints.js';
import {LongList, longListKeys} from '../components/long-list.js';
import {Page, usePageRoom} from '../components/page.js';
import {useShelf} from '../hooks/use-shelf.js';
import {useNavigation} from '../navigation.js';
import {neighbourOf} from '../neighbour.js';
import {useServices} from '../services.js';
import {describeDetails, describeResult, localDate} from './describe-result.js';
import {GameActions} from './game-actions.js';

const tabs = ['All games', 'Unfinished', 'Bests'] as const;
type Tab = (typeof tabs)[number];

const whenEmpty: Record<Tab, string> = {
	'All games': 'None yet. Games save themselves.',
	Unfinished: 'Every game is finished.',
	Bests: 'None yet. Win a game to set one.',
};

const listHints: KeyHint[] = [
	['←→', 'list'],
	['Enter', 'open'],
	['Esc', 'back'],
	['↑↓', 'choose'],
];
const emptyHints: KeyHint[] = [
	['←→', 'list'],
	['Enter', 'back'],
];

/** The files under a tab. They are listed again when `deletions` changes. */
function useFiles(tab: Tab, deletions: number): string[] | undefined {
	const {autosave, store} = useServices();
	const [listed, setListed] = useState<{deletions: number; all: string[]}>();
	useEffect(() => {
		void autosave.flush().then(() => setListed({deletions, all: store.list(...shelves)}));
	}, [autosave, store, deletions]);

	const finished = useShelf('finished', tab === 'Bests' ? deletions : undefined);
	return useMemo(() => {
		if (tab === 'Bests') return finished && bestsOf(finished).map(({file}) => file);
		if (listed?.deletions !== deletions) return undefined;
		return tab === 'Unfinished' ? store.list('unfinished') : listed.all;
	}, [tab, finished, listed, deletions, store]);
}

/** Every stored game, and the bests among them. Only the games in view are read. */
export function GamesScreen() {
	const {store} = useServices();
	const {go} = useNavigation();
	const {width, height} = usePageRoom();
	const [tab, setTab] = useState<Tab>(tabs[0]);
	const [wantedIndex, setIndex] = useState(0);
	const [isChosen, setIsChosen] = useState(false);
	const [deletions, setDeletions] = useState(0);
	const files = useFiles(tab, deletions);
	const count = files?.length ?? 0;
	const index = Math.min(wantedIndex, count - 1);
	const file = files?.[index];

	if (file && isChosen) {
		return (
			<GameActions
				file={file}
				onClose={() => setIsChosen(false)}
				onDeleted={() => setDeletions(deletions + 1)}
			/>
		);
	}

	function labelAt(row: number): string {
		const game = store.summary(files![row]!);
		if (!game) return spread(printable(basename(files![row]!)), 'unreadable', width - 3);
		const result = describeResult(game);
		if (width < 70) return spread(describeGame(game.setup), result.split(',')[0]!, width - 3);
		const date = localDate(game.saved).padEnd(10);
		const columns = ` ${result}`.padEnd(22) + (game.assisted ? ' assisted' : '').padEnd(9);
		return `${date}  ${spread(describeGame(game.setup), columns, width - 15)}`;
	}

	function switchTab(by: number) {
		setTab(neighbourOf(tabs, tab, by));
		setIndex(0);
	}

	const leave = () => go({name: 'start', choice: 'games'});
	const game = file === undefined ? undefined : store.summary(file);
	const details = game ? describeDetails(game) : [];
	const place = [`${index + 1} of ${count}`, ...details.slice(0, 1)].join(' · ');
	return (
		<Page
			title={tabs.map(each => (each === tab ? `‹ ${each} ›` : `  ${each}  `)).join('')}
			spokenTitle={tab}
			keys={{
				...longListKeys(index, count, height, setIndex),
				left: () => switchTab(-1),
				right: () => switchTab(1),
				enter: file ? () => setIsChosen(true) : leave,
				escape: leave,
			}}
			hints={file ? listHints : emptyHints}
			note={file ? [place, ...details.slice(1)] : []}
		>
			{file ? (
				<LongList count={count} index={index} labelAt={labelAt} width={width} height={height} />
			) : (
				<Box height={height} alignItems="center">
					<Text>{files ? whenEmpty[tab] : 'Reading…'}</Text>
				</Box>
			)}
		</Page>
	);
}
