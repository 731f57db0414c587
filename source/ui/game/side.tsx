import type {Figure, Outcome, Theme} from '../../engine/rules.js';
import {isFinished, type Session} from '../../engine/session.js';
import {dayOf} from '../../games/daily.js';
import {levelOf, levels} from '../../games/puzzle/index.js';
import {fixedBoardOf} from '../../games/setup.js';
import {Legend} from '../board/legend.js';
import {commandCount, CommandMenu, type MenuChoice} from '../command-menu.js';
import {type Choice, ChoiceList} from '../components/choice-list.js';
import {Panel} from '../components/panel.js';
import {StatsPanel, statsRows} from '../stats-panel.js';
import {useWindow} from '../window.js';
import {endingOf, focusOf, type Game} from './reducer.js';
import {type PersonalBest, ResultPanel} from './result-panel.js';

/** All that can be chosen beside the board. */
export type GameChoice = MenuChoice | keyof typeof endLabels;

const endLabels = {
	nextLevel: 'Next level',
	anotherGame: 'Another game',
	daily: 'Daily',
	startOver: 'Start over',
	wander: 'Wander on',
	undo: 'Undo',
	review: 'Review',
	replay: 'Replay',
	puzzles: 'All levels',
	startScreen: 'Start screen',
	exit: 'Exit',
};

type EndChoice = keyof typeof endLabels;

/** What comes after a game, unless it would only be the same one again. */
function sequelOf({rules, setup}: Session): EndChoice | undefined {
	if (dayOf(setup)) return 'daily';
	const level = levelOf(setup);
	if (level) return level < levels.length ? 'nextLevel' : undefined;
	// In arcade the seed steers the ghosts, in any maze.
	return fixedBoardOf(setup) && !rules.clock ? undefined : 'anotherGame';
}

function endChoicesOf(session: Session, {playsOn}: Outcome): Array<Choice<GameChoice>> {
	const {rules} = session;
	const values: Array<EndChoice | undefined> = [
		// Where a loss is no result, the way on is back.
		isFinished(session) ? sequelOf(session) : 'undo',
		'startOver',
		rules.isRetryFree ? 'puzzles' : playsOn ? 'wander' : 'undo',
		rules.solver ? 'review' : 'replay',
		'startScreen',
		'exit',
	];
	return values.flatMap(value => (value ? {value, label: endLabels[value]} : []));
}

type Props = {
	readonly game: Game;
	readonly theme: Theme;
	readonly par: Figure | undefined;
	readonly best: PersonalBest | undefined;
	readonly streak: number | undefined;
	readonly onSelect: (choice: GameChoice) => void;
};

/** With fewer rows than this, a legend would explain too little to be worth its room. */
const leastLegendRows = 3;

/** The panels beside the board: the stats, a list to choose from, and the legend if it fits. */
export function GameSide({game, theme, par, best, streak, onSelect}: Props) {
	const {side, isCompact} = useWindow();
	const {session, isMenuOpen} = game;
	const {rules, state} = session;

	const ending = endingOf(game);
	if (ending) {
		const choices = endChoicesOf(session, ending);
		const height = side.height - choices.length - side.frameRows;
		return (
			<>
				<ResultPanel
					session={session}
					outcome={ending}
					best={best}
					streak={streak}
					par={par}
					height={height}
				/>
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
	const level = levelOf(session.setup);
	const hasCommands = isMenuOpen || !rules.screen.hidesCommands;
	const room = side.height - (hasCommands ? commandCount(isMenuOpen) + side.frameRows : 0);
	const legendRows = room - statsRows(figures, isCompact) - side.frameRows;
	const hasLegend = legendRows >= leastLegendRows && !(isCompact && hasCommands);
	return (
		<>
			<StatsPanel
				// A board that fills its pane has no frame to bear its name.
				title={level ? `Level ${level}` : undefined}
				figures={figures}
				goal={par ?? ['Best', best?.result ?? '-']}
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
