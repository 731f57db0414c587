import {useCallback} from 'react';
import type {Figure, Theme} from '../../engine/rules.js';
import {Legend} from '../board/legend.js';
import {commandCount, CommandMenu, type MenuChoice} from '../command-menu.js';
import {Panel} from '../components/panel.js';
import {StatsPanel, statsRows} from '../stats-panel.js';
import {useWindow} from '../window.js';
import {endChoicesOf, EndMenu} from './end-menu.js';
import {endingOf, focusOf, type Game} from './game-state.js';
import type {Action} from './reducer.js';
import {ResultPanel} from './result-panel.js';
import type {PersonalBest} from './use-personal-best.js';

type Props = {
	readonly game: Game;
	readonly theme: Theme;
	readonly par: Figure | undefined;
	readonly best: PersonalBest | undefined;
	readonly dispatch: (action: Action) => void;
};

/** The panels beside the board: the stats, a list to choose from, and the legend if it fits. */
export function GameSide({game, theme, par, best, dispatch}: Props) {
	const {side, isCompact} = useWindow();
	const {session, isMenuOpen} = game;
	const {rules, state, setup} = session;
	const highlight = useCallback(
		(choice: MenuChoice) => dispatch({type: 'highlightCommand', choice}),
		[dispatch],
	);

	const ending = endingOf(game);
	if (ending) {
		const choices = endChoicesOf(session);
		const height = side.height - choices.length - side.frameRows;
		return (
			<>
				<ResultPanel session={session} outcome={ending} best={best} par={par} height={height} />
				<EndMenu
					choices={choices}
					highlighted={game.endChoice}
					onHighlight={choice => dispatch({type: 'highlightEnd', choice})}
				/>
			</>
		);
	}

	const {figures, progress} = rules.screen.stats(state);
	const room = side.height - commandCount(isMenuOpen) - side.frameRows;
	const legendHeight = room - statsRows(figures);
	const hasLegend = !isCompact && legendHeight >= 6;
	return (
		<>
			<StatsPanel
				figures={figures}
				goal={par ?? ['Best', best?.result ?? 0]}
				progress={progress}
				seed={setup.seed}
				height={hasLegend ? room - legendHeight : room}
			/>
			<CommandMenu
				isOpen={isMenuOpen}
				isFocused={focusOf(game) === 'menu'}
				highlighted={game.menuChoice}
				facing={rules.view(state).player.facing}
				onHighlight={highlight}
			/>
			{hasLegend && (
				<Panel title="Legend" height={legendHeight}>
					<Legend
						session={session}
						theme={theme}
						width={side.lineWidth}
						height={legendHeight - side.frameRows}
					/>
				</Panel>
			)}
		</>
	);
}
