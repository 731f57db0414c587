import {footerRows} from './game-layout.js';
import {KeyList} from '../components/footer.js';
import {Legend, type LegendEntry} from '../board/legend.js';
import {Panel} from '../components/panel.js';
import {StatsPanel} from '../stats-panel.js';
import {useWindow, type Window} from '../window.js';
import {commandCount, CommandMenu} from '../command-menu.js';
import {endChoicesOf, EndMenu} from './end-menu.js';
import {focusOf, keysOf, menuPages} from './keys.js';
import {type Action, endingOf, type Play} from './reducer.js';
import {ResultPanel} from './result-panel.js';
import type {PersonalBest} from './use-saving.js';

/** Enough for the stats of any mode, with their spacing, and for any mode's keys. */
const topRows = 12;

/** The same for any mode's legend, and for its keys, each in a frame. */
const [legendRows, keyRows] = [11, 12];

/** The rows to spare beside the board, with the Menu open, so that opening it moves no panel away. */
const spareRows = ({rows, isCompact}: Window) =>
	isCompact ? 0 : rows - footerRows - topRows - (commandCount(true) + 2);

/** Whether the window is so tall that the legend is always beside the board. */
export const hasSideLegend = (window: Window): boolean => spareRows(window) >= legendRows;

type Props = {
	readonly game: Play;
	readonly par: string | undefined;
	readonly personalBest: PersonalBest | undefined;
	readonly legend: () => LegendEntry[];
	readonly dispatch: (action: Action) => void;
};

/** The panels beside the board: stats or keys, then a list to choose from, then what else fits. */
export function GameSide({game, par, personalBest, legend, dispatch}: Props) {
	const window = useWindow();
	const {rows, isCompact} = window;
	const {session, isMenuOpen} = game;
	const {rules, state, setup} = session;
	const height = rows - footerRows;
	const ending = isMenuOpen ? undefined : endingOf(game);
	const frameRows = isCompact ? 0 : 2;
	const listRows = (ending ? endChoicesOf(ending).length : commandCount(isMenuOpen)) + frameRows;
	const hasLegend = hasSideLegend(window) && !ending;
	const hasKeys = hasLegend && spareRows(window) >= legendRows + keyRows;
	const firstRows = height - listRows - (hasLegend ? legendRows : 0) - (hasKeys ? keyRows : 0);

	const keys = (panelRows: number) => (
		<Panel title="Keys" height={panelRows}>
			<KeyList hints={keysOf(rules)} />
		</Panel>
	);
	const symbols = (panelRows: number) => (
		<Panel title="Legend" height={panelRows}>
			<Legend entries={legend()} direction="column" />
		</Panel>
	);
	const pageRows = Math.min(height, keyRows);
	if (isCompact && menuPages[game.page] === 'keys') return keys(pageRows);
	if (isCompact && menuPages[game.page] === 'legend') return symbols(pageRows);

	if (ending) {
		return (
			<>
				<ResultPanel
					session={session}
					outcome={ending}
					personalBest={personalBest}
					par={par}
					height={firstRows}
				/>
				<EndMenu
					height={listRows}
					outcome={ending}
					highlighted={game.endChoice}
					dispatch={dispatch}
				/>
			</>
		);
	}

	return (
		<>
			{isMenuOpen && !isCompact && !hasKeys ? (
				keys(firstRows)
			) : (
				<StatsPanel {...rules.screen.stats(state)} height={firstRows} par={par} seed={setup.seed} />
			)}
			<CommandMenu
				height={listRows}
				isOpen={isMenuOpen}
				isFocused={focusOf(game) === 'menu'}
				highlighted={game.menuChoice}
				facing={isCompact ? rules.view(state).player.facing : undefined}
				dispatch={dispatch}
			/>
			{hasLegend && symbols(legendRows)}
			{hasKeys && keys(keyRows)}
		</>
	);
}
