import {useApp} from 'ink';
import {useMemo, useState} from 'react';
import {formatSize, type Size} from '../../engine/geometry.js';
import {describeGame, describeOptions} from '../../games/describe.js';
import {modes} from '../../games/index.js';
import {levels} from '../../games/puzzle/index.js';
import {levelResults} from '../../results/levels.js';
import {Logo} from '../board/logo.js';
import {ChoiceList, listKeys} from '../components/choice-list.js';
import {spread} from '../components/fit.js';
import {type Binding, enterKey, sideKeys} from '../components/keys.js';
import {Page, usePageRoom} from '../components/page.js';
import {useGameOpener, useNavigation} from '../navigation.js';
import {useLibrary, useServices, useSettings} from '../services.js';
import {chosenSetup} from './setup-fields.js';

type Item = {
	readonly value: string;
	readonly label: string;
	readonly note: readonly string[];
	readonly run: () => void;
	/** Keys that work while it is highlighted. */
	readonly keys?: readonly Binding[];
};

const listWidth = 32;

const areaOf = ({width, height}: Size) => width * height;

/** The next larger or smaller of some sizes, going round at their ends. */
const sizeAfter = (sizes: readonly Size[], size: Size, by: number) =>
	by < 0
		? (sizes.findLast(each => areaOf(each) < areaOf(size)) ?? sizes.at(-1))
		: (sizes.find(each => areaOf(each) > areaOf(size)) ?? sizes[0]);

type Props = {
	/** What to highlight: a mode, or the name of the screen that was just left. */
	readonly choice?: string;
};

export function StartScreen({choice}: Props) {
	const services = useServices();
	const {settings} = services;
	const remembered = useSettings();
	const {finished, unfinished, isRead} = useLibrary();
	const latest = unfinished.at(-1);
	const solved = useMemo(() => (isRead ? levelResults(finished).size : '…'), [finished, isRead]);
	const {exit} = useApp();
	const {go} = useNavigation();
	const {play, resume} = useGameOpener();
	const room = usePageRoom();
	const [highlighted, setHighlighted] = useState(choice ?? (latest ? 'continue' : remembered.mode));

	const modeItems = Object.entries(modes).map(([mode, {title, boards, screen}]): Item => {
		if (boards.make) {
			const label = spread(title, `${solved} of ${levels.length}  `, listWidth - 3);
			return {value: mode, label, note: screen.blurb, run: () => go({name: 'puzzles'})};
		}

		const choices = remembered.choices[mode]!;
		const size = formatSize(choices);
		const unusual = [
			...describeOptions({mode, ...choices, seed: 0, ...choices.options}),
			choices.seed !== 'random' && `seed ${choices.seed}`,
		].filter(Boolean);
		return {
			value: mode,
			label: spread(title, mode === highlighted ? `‹ ${size} ›` : `${size}  `, listWidth - 3),
			note: unusual.length > 0 ? [screen.blurb[0], `With ${unusual.join(' and ')}.`] : screen.blurb,
			keys: [
				sideKeys('size', by => settings.remember(mode, sizeAfter(boards.offered, choices, by))),
			],
			run() {
				settings.remember(mode);
				play(chosenSetup(mode, services));
			},
		};
	});

	const link = (name: 'daily' | 'setup' | 'games', label: string, note: string): Item => ({
		value: name,
		label,
		note: [note],
		run: () => go({name}),
	});
	const items: Item[] = [
		...(latest
			? [
					{
						value: 'continue',
						label: 'Continue',
						note: [describeGame(latest.setup), latest.progress],
						run: () => resume(latest.id),
					},
				]
			: []),
		...modeItems,
		link('daily', 'Daily', 'A puzzle a day, the same for everyone.'),
		link('setup', 'Set up', 'Any size, the seed and the theme.'),
		link('games', 'Games and statistics', 'Your games, bests, stars and streaks.'),
		{value: 'exit', label: 'Exit', note: ['Back to the shell.'], run: () => exit()},
	];
	const itemOf = (wanted: string) => items.find(({value}) => value === wanted) ?? items[0]!;
	const {keys = [], note} = itemOf(highlighted);

	return (
		<Page keys={[listKeys, ...keys, enterKey(keys.length > 0 ? 'play' : 'do it')]} note={note}>
			{items.length <= room.height && <Logo />}
			<ChoiceList
				choices={items}
				initial={highlighted}
				width={listWidth}
				onHighlight={setHighlighted}
				onSelect={value => itemOf(value).run()}
			/>
		</Page>
	);
}
