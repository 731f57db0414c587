import type {Figure, Theme} from '../../engine/rules.js';
import {outcomeOf, type Session} from '../../engine/session.js';
import {dayOf} from '../../games/daily.js';
import {Legend} from '../board/legend.js';
import {commandCount, CommandMenu, type MenuChoice} from '../command-menu.js';
import {type Choice, ChoiceList} from '../components/choice-list.js';
import {Panel} from '../components/panel.js';
import {StatsPanel, statsRows} from '../stats-panel.js';
import {useWindow} from '../window.js';
import {endingOf, focusOf, type Game} from './reducer.js';
import {type PersonalBest, ResultPanel} from './result-panel.js';

/** All that can be chosen beside the board. */
export type GameChoice = MenuChoice | 'anotherGame' | 'daily' | 'wander' | 'undo' | 'replay';

const endChoicesOf = (session: Session): Array<Choice<GameChoice>> => [
	// A day has only one game.
	dayOf(session.setup)
		? {label: 'Daily', value: 'daily'}
		: {label: 'Another game', value: 'anotherGame'},
	{label: 'Start over', value: 'startOver'},
	outcomeOf(session)?.playsOn
		? {label: 'Wander on', value: 'wander'}
		: {label: 'Undo', value: 'undo'},
	{label: session.rules.solver ? 'Review' : 'Replay', value: 'replay'},
	{label: 'Start screen', value: 'startScreen'},
	{label: 'Exit', value: 'exit'},
];

type Props = {
	readonly game: Game;
	readonly theme: Theme;
	readonly par: Figure | undefined;
	readonly best: PersonalBest | undefined;
	readonly onSelect: (choice: GameChoice) => void;
};

/** With fewer rows than this, a legend would explain too little to be worth its room. */
const leastLegendRows = 3;

/** The panels beside the board: the stats, a list to choose from, and the legend if it fits. */
export function GameSide({game, theme, par, best, onSelect}: Props) {
	const {side, isCompact} = useWindow();
	const {session, isMenuOpen} = game;
	const {rules, state} = session;

	const ending = endingOf(game);
	if (ending) {
		const choices = endChoicesOf(session);
		const height = side.height - choices.length - side.frameRows;
		return (
			<>
				<ResultPanel session={session} outcome={ending} best={best} par={par} height={height} />
				<Panel title="What next?" isFocused>
					<ChoiceList
						choices={choices}
						width={side.lineWidth}
						isFocused={!game.isEndListAsleep}
						onSelect={onSelect}
					/>
				</Panel>
			</>
		);
	}

	const {figures, progress} = rules.screen.stats(state);
	const hasCommands = isMenuOpen || !rules.screen.hidesCommands;
	const room = side.height - (hasCommands ? commandCount(isMenuOpen) + side.frameRows : 0);
	const legendRows = room - statsRows(figures, isCompact) - side.frameRows;
	const hasLegend = legendRows >= leastLegendRows && !(isCompact && hasCommands);
	return (
		<>
			<StatsPanel
				figures={figures}
				goal={par ?? (best && ['Best', best.result])}
				progress={progress}
				height={hasLegend ? statsRows(figures, isCompact) : room}
			/>
			{hasCommands && (
				<CommandMenu
					isOpen={isMenuOpen}
					isFocused={focusOf(game) === 'menu'}
					facing={rules.view(state).player.facing}
					onSelect={onSelect}
				/>
			)}
			{hasLegend && (
				<Panel title="Legend" height={legendRows + side.frameRows}>
					<Legend session={session} theme={theme} width={side.lineWidth} height={legendRows} />
				</Panel>
			)}
		</>
	);
}
