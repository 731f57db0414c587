import {Text} from 'ink';
import {useEffect, useState} from 'react';
import type {Session} from '../../engine/session.js';
import {describeBoard, newGame, rulesOf} from '../../games/setup.js';
import {type Best, findBests, wordResult} from '../../storage/bests.js';
import {useKeys} from '../hooks/use-keys.js';
import {useServices} from '../services.js';
import {palette} from '../palette.js';
import {ChoiceList} from '../components/choice-list.js';
import {fit} from '../components/fit.js';
import {Page, tallestPage} from '../components/page.js';
import {useWindow} from '../window.js';

type Props = {readonly onPlay: (session: Session) => void; readonly onBack: () => void};

/** The columns that a result takes, with its mark, and that a seed takes after it. */
const [resultWidth, seedWidth] = [15, 17];

function labelOf({setup, result, assisted}: Best, width: number, isWide: boolean): string {
	const rules = rulesOf(setup);
	const best = `${wordResult(rules, result)}${assisted ? '*' : ' '}`.padStart(resultWidth);
	const tail = best + (isWide ? `  seed ${setup.seed}`.padEnd(seedWidth) : '');
	return fit(`${rules.title} ${describeBoard(setup)}`, width - 3 - tail.length) + tail;
}

export function ScoresScreen({onPlay, onBack}: Props) {
	const {store, autosave} = useServices();
	const {columns, rows, isCompact, isTooSmall} = useWindow();
	const [bests, setBests] = useState<Best[]>();
	const [highlighted, setHighlighted] = useState(0);
	const best = bests?.[highlighted];
	const isWide = columns >= 70;

	useEffect(() => {
		void autosave.flush().then(async () => setBests(await findBests(store)));
	}, [autosave, store]);

	useKeys(key => {
		if (key === 'enter' && best) onPlay(newGame(best.setup));
		else if (key === 'enter' || key === 'escape' || key === 'left') onBack();
	}, !isTooSmall);

	const width = isCompact ? Math.min(columns, 74) : Math.min(columns - 6, 74);
	const limit = Math.min(rows, tallestPage) - (rows < 16 ? 3 : 7);
	return (
		<Page
			hints={[
				['Esc', 'back'],
				...(best
					? ([
							['Enter', isCompact ? 'play' : 'play it again'],
							['↑↓', 'choose'],
						] as const)
					: []),
				['q', 'exit'],
			]}
		>
			<Text bold color={palette.yellow.name}>
				Personal bests
			</Text>
			{best && (
				// The list can't keep its place when its limit changes, so it starts again.
				<ChoiceList
					key={limit}
					choices={bests.map((each, index) => ({
						label: labelOf(each, width, isWide),
						value: index,
					}))}
					highlighted={highlighted}
					width={width}
					limit={limit}
					onHighlight={setHighlighted}
				/>
			)}
			{best ? (
				<Text color={palette.gray.name}>
					{`${highlighted + 1} of ${bests.length}`}
					{!isWide && `  Seed ${best.setup.seed}`}
					{best.assisted && (isWide ? '  * assisted by an undo or a hint' : '  * assisted')}
				</Text>
			) : (
				<Text color={palette.gray.name}>
					{bests ? 'None yet. Win a game to set one.' : 'Parsed…'}
				</Text>
			)}
		</Page>
	);
}
