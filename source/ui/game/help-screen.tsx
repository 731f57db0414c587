import {Box, Text} from 'ink';
import {type ReactNode, useState} from 'react';
import wrapAnsi from 'wrap-ansi';
import {Legend, useLegendPages} from '../board/legend.js';
import {KeyList} from '../components/key-hints.js';
import {backKey, enterKey, sideKeys} from '../components/keys.js';
import {Page, usePageRoom} from '../components/page.js';
import {type Help, useNavigation} from '../navigation.js';

const keyWidth = 19;

/** Splits items into pages, each of which holds no more than `room`. */
function paginate<Item>(
	items: readonly Item[],
	room: number,
	sizeOf: (item: Item) => number,
): Item[][] {
	const pages: Item[][] = [];
	let left = 0;
	for (const item of items) {
		if (sizeOf(item) > left) {
			pages.push([]);
			left = room;
		}

		pages.at(-1)!.push(item);
		left -= sizeOf(item);
	}

	return pages;
}

/** How to play a mode: its rules, its symbols and its keys, on as many pages as they need. */
export function HelpScreen({session, theme, keys, about}: Help) {
	const back = useNavigation().back!;
	const room = usePageRoom();
	const [wantedIndex, setIndex] = useState(0);
	const {rules} = session;
	const width = room.width - 2;

	const gap = room.height > 12 ? 1 : 0;
	const paragraphs = (about ?? rules.screen).guide.map(text => wrapAnsi(text, width));
	const legend = {session, theme, width, height: room.height};
	const legendPages = useLegendPages(legend);
	const pages: Array<[title: string, content: ReactNode]> = [
		...paginate(paragraphs, room.height + gap, text => text.split('\n').length + gap).map(
			(page): [string, ReactNode] => [
				about?.title ?? `How to play: ${rules.title}`,
				<Text key="rules">{page.join('\n'.repeat(gap + 1))}</Text>,
			],
		),
		[
			'Keys',
			<Box key="keys" columnGap={gap * 4}>
				{paginate(keys, Math.ceil(keys.length / 2), () => 1).map(column => (
					<Box key={column[0]![0]} flexDirection="column" width={keyWidth}>
						<KeyList hints={column} />
					</Box>
				))}
			</Box>,
		],
		...Array.from({length: legendPages}, (_, page): [string, ReactNode] => [
			'Symbols',
			<Legend key="legend" {...legend} page={page} />,
		]),
	];

	const index = Math.min(wantedIndex, pages.length - 1);
	const isLast = index === pages.length - 1;
	const turnPage = (by: number) => setIndex((index + by + pages.length) % pages.length);
	const [title, content] = pages[index]!;
	return (
		<Page
			title={title}
			keys={[
				isLast ? enterKey('back', back) : enterKey('more', () => turnPage(1)),
				sideKeys('page', turnPage),
				{keys: ['up', 'down'], run: key => turnPage(key === 'up' ? -1 : 1)},
				{...backKey(back), keys: ['escape', '?']},
			]}
			note={[`Page ${index + 1} of ${pages.length}`]}
		>
			<Box height={room.height} alignItems="center">
				<Box>{content}</Box>
			</Box>
		</Page>
	);
}
