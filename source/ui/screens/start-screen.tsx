import {useApp} from 'ink';
import {useReducer, useState} from 'react';
import {formatSize, type Size} from '../../engine/geometry.js';
import {outcomeOf} from '../../engine/session.js';
import {describeGame, describeOptions} from '../../games/describe.js';
import {modes} from '../../games/index.js';
import {newGame} from '../../games/setup.js';
import {ChoiceList} from '../components/choice-list.js';
import {spread} from '../components/fit.js';
import type {KeyHint} from '../components/key-hints.js';
import {Page} from '../components/page.js';
import type {KeyTable} from '../hooks/use-keys.js';
import {useStoredGames} from '../hooks/use-stored-games.js';
import {useNavigation} from '../navigation.js';
import {useServices} from '../services.js';
import {chosenSetup} from './chosen-setup.js';
import {Logo} from '../board/logo.js';

type Item = {
	readonly value: string;
	readonly label: string;
	readonly note: readonly string[];
	readonly keys: KeyTable;
};

const listWidth = 32;

const areaOf = ({width, height}: Size) => width * height;

/** The game just left comes first, since its latest moves may not be on disk yet. */
function useContinueItem(): Item | undefined {
	const {autosave, store} = useServices();
	const {play} = useNavigation();
	const {resume} = useStoredGames();
	const [game] = useState(() => {
		const {session} = autosave;
		if (!session || !autosave.hasMove || outcomeOf(session)) return store.latest();
		return {setup: session.setup, progress: session.rules.screen.progress(session.state), session};
	});
	return (
		game && {
			value: 'continue',
			label: 'Continue',
			note: [describeGame(game.setup), game.progress],
			keys: {enter: () => ('session' in game ? play(game.session) : resume(game.file))},
		}
	);
}

type Props = {
	/** What to highlight: a mode, or the name of the screen that was just left. */
	readonly choice?: string;
};

export function StartScreen({choice}: Props) {
	const services = useServices();
	const {settings} = services;
	const {exit} = useApp();
	const {go, play} = useNavigation();
	const continueItem = useContinueItem();
	const [highlighted, setHighlighted] = useState(choice ?? continueItem?.value ?? settings.mode);
	const [, showChange] = useReducer(count => count + 1, 0);

	const modeItems = Object.entries(modes).map(([mode, {title, boards, screen}]): Item => {
		const choices = settings.of(mode);
		const size = formatSize(choices);
		const unusual = [
			...describeOptions({mode, ...choices, seed: 0, ...choices.options}),
			choices.seed !== 'random' && `seed ${choices.seed}`,
		].filter(Boolean);
		const {blurb} = screen;

		function resize(next: Size | undefined) {
			settings.remember(mode, next);
			showChange();
		}

		function start() {
			settings.remember(mode);
			play(newGame(chosenSetup(mode, services)));
		}

		const {offered} = boards;
		return {
			value: mode,
			label: spread(title, mode === highlighted ? `‹ ${size} ›` : `${size}  `, listWidth - 3),
			note: unusual.length > 0 ? [blurb[0], `With ${unusual.join(' and ')}.`] : blurb,
			keys: {
				enter: start,
				left: () =>
					resize(offered.findLast(each => areaOf(each) < areaOf(choices)) ?? offered.at(-1)),
				right: () => resize(offered.find(each => areaOf(each) > areaOf(choices)) ?? offered[0]),
			},
		};
	});

	const link = (name: 'daily' | 'setup' | 'games', label: string, note: string): Item => ({
		value: name,
		label,
		note: [note],
		keys: {enter: () => go({name})},
	});
	const daily = spread('Daily', `${services.now().slice(0, 10)}  `, listWidth - 3);
	const items = [
		...(continueItem ? [continueItem] : []),
		...modeItems,
		link('daily', daily, 'One deal a day, the same for everyone.'),
		link('setup', 'Set up', 'Any size, the seed and the theme.'),
		link('games', 'Games', 'Your games, and your bests.'),
		{value: 'exit', label: 'Exit', note: ['Back to the shell.'], keys: {enter: () => exit()}},
	];
	const {keys, note} = items.find(({value}) => value === highlighted)!;
	const hints: KeyHint[] = modes[highlighted]
		? [
				['←→', 'size'],
				['Enter', 'play'],
			]
		: [['Enter', 'do it']];

	return (
		<Page keys={keys} hasList hints={[['↑↓', 'choose'], ...hints]} note={note}>
			<Logo />
			<ChoiceList
				choices={items}
				highlighted={highlighted}
				width={listWidth}
				onHighlight={setHighlighted}
			/>
		</Page>
	);
}
