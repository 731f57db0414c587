import {Box, Text, useApp} from 'ink';
import {useState} from 'react';
import {clamp, formatSize} from '../../engine/geometry.js';
import type {Setup} from '../../engine/setup.js';
import {outcomeOf, type Session} from '../../engine/session.js';
import {modes} from '../../games/index.js';
import {describeBoard, newGame, rulesOf, usualSetup} from '../../games/setup.js';
import {sessionOf} from '../../storage/record.js';
import {useKeys} from '../hooks/use-keys.js';
import {type Services, useServices} from '../services.js';
import {palette} from '../palette.js';
import {ChoiceList} from '../components/choice-list.js';
import {fit} from '../components/fit.js';
import {Logo} from './logo.js';
import {Page} from '../components/page.js';
import {useWindow} from '../window.js';

type Props = {
	readonly onPlay: (session: Session, file?: string) => void;
	readonly onScores: () => void;
};

type Unfinished = {readonly setup: Setup; readonly file?: string; readonly load: () => Session};

/** The game just left comes first, since its latest moves may not be on disk yet. */
function findUnfinished({autosave: {session}, store}: Services): Unfinished | undefined {
	if (session && session.position > 0 && !outcomeOf(session)) {
		return {setup: session.setup, load: () => session};
	}

	const stored = store.latest();
	return (
		stored && {setup: stored.record.setup, file: stored.file, load: () => sessionOf(stored.record)}
	);
}

const listWidth = 32;

export function StartScreen({onPlay, onScores}: Props) {
	const services = useServices();
	const {exit} = useApp();
	const {columns, isTooSmall} = useWindow();
	const [unfinished] = useState(() => findUnfinished(services));
	const [sizes, setSizes] = useState(() =>
		Object.fromEntries(Object.entries(modes).map(([mode, rules]) => [mode, rules.boards.usual])),
	);
	const [highlighted, setHighlighted] = useState(unfinished ? 'continue' : Object.keys(modes)[0]!);

	const choices = [
		...(unfinished
			? [
					{
						label: 'Continue',
						value: 'continue',
						about: `Back to ${rulesOf(unfinished.setup).title}, ${describeBoard(unfinished.setup)}.`,
						choose: () => onPlay(unfinished.load(), unfinished.file),
					},
				]
			: []),
		...Object.entries(modes).map(([mode, {title, screen}]) => {
			const size = formatSize(sizes[mode]!);
			return {
				label:
					title.padEnd(listWidth - 7 - size.length) +
					(mode === highlighted ? `‹ ${size} ›` : `  ${size}`),
				value: mode,
				about: screen.blurb,
				choose: () => onPlay(newGame({...usualSetup(mode, services.randomSeed()), ...sizes[mode]})),
			};
		}),
		{label: 'Personal bests', value: 'scores', about: 'Your best on each board.', choose: onScores},
		{label: 'Exit', value: 'exit', about: 'Back to the shell.', choose: () => exit()},
	];
	const choice = choices.find(({value}) => value === highlighted)!;
	const about =
		choice.about.length > columns - 4 ? choice.about.split(/(?<=\.) /, 2) : [choice.about];

	useKeys(key => {
		if (key === 'enter') choice.choose();
		const offered = modes[highlighted]?.boards.offered;
		if (!offered || (key !== 'left' && key !== 'right')) return;
		const index = offered.indexOf(sizes[highlighted]!) + (key === 'left' ? -1 : 1);
		setSizes({...sizes, [highlighted]: offered[clamp(index, 0, offered.length - 1)]!});
	}, !isTooSmall);

	return (
		<Page
			hints={[
				['↑↓', 'choose'],
				...(modes[highlighted] ? [['←→', 'size'] as const] : []),
				['Enter', modes[highlighted] ? 'play' : 'do it'],
				['q', 'exit'],
			]}
		>
			<Logo />
			<Box marginTop={1}>
				<ChoiceList
					choices={choices}
					highlighted={highlighted}
					width={listWidth}
					onHighlight={setHighlighted}
				/>
			</Box>
			<Box flexDirection="column" alignItems="center" height={2}>
				{about.map(line => (
					<Text key={line} color={palette.gray.name}>
						{fit(line, columns - 2).trimEnd()}
					</Text>
				))}
			</Box>
		</Page>
	);
}
