import {Box, Text} from 'ink';
import {useEffect, useState} from 'react';
import type {Session} from '../../engine/session.js';
import {describeBoard, newGame, rulesOf} from '../../games/setup.js';
import {type Best, findBests, wordResult} from '../../storage/bests.js';
import {useKeys} from '../hooks/use-keys.js';
import {useHost} from '../host.js';
import {palette} from '../palette.js';
import {ChoiceList} from '../parts/choice-list.js';
import {Page} from '../parts/page.js';
import {useWindow} from '../window.js';

type Props = {readonly onPlay: (session: Session) => void; readonly onBack: () => void};

const cut = (text: string, width: number) =>
	text.length > width ? `${text.slice(0, width - 1)}…` : text.padEnd(width);

function labelOf({setup, result, assisted}: Best, isWide: boolean): string {
	const rules = rulesOf(setup);
	const name = cut(`${rules.title} ${describeBoard(setup)}`, isWide ? 30 : 22);
	const best = `${wordResult(rules, result).padStart(13)}${assisted ? '*' : ' '}`;
	return isWide ? `${name} ${best}  seed ${setup.seed}` : `${name} ${best}`;
}

export function ScoresScreen({onPlay, onBack}: Props) {
	const {library, autosave} = useHost();
	const {columns, rows, isCompact, isTooSmall} = useWindow();
	const [bests, setBests] = useState<Best[]>();
	const [highlighted, setHighlighted] = useState(0);
	const best = bests?.[highlighted];
	const isWide = columns >= 70;

	useEffect(() => {
		void autosave.flush().then(async () => setBests(await findBests(library)));
	}, [autosave, library]);

	useKeys(key => {
		if (key === 'enter' && best) onPlay(newGame(best.setup));
		else if (key === 'enter' || key === 'escape' || key === 'left') onBack();
	}, !isTooSmall);

	const limit = rows - (isCompact && rows < 16 ? 3 : 7);
	return (
		<Page
			hints={[
				['Esc', 'back'],
				...(best
					? ([
							['Enter', 'play it again'],
							['↑↓', 'choose'],
						] as const)
					: []),
				['q', 'exit'],
			]}
		>
			<Text bold color={palette.yellow.name}>
				Personal bests
			</Text>
			{best ? (
				<>
					{/* The list can't keep its place when its limit changes, so it starts again. */}
					<ChoiceList
						key={limit}
						choices={bests.map((each, index) => ({label: labelOf(each, isWide), value: index}))}
						highlighted={highlighted}
						width={isWide ? 65 : 39}
						limit={limit}
						onHighlight={setHighlighted}
					/>
					<Box>
						<Text color={palette.gray.name}>
							{isWide ? '* assisted by an undo or a hint' : `Seed ${best.setup.seed}  * assisted`}
						</Text>
					</Box>
				</>
			) : (
				<Text color={palette.gray.name}>
					{bests ? 'None yet. Win a game to set one.' : 'Reading…'}
				</Text>
			)}
		</Page>
	);
}
