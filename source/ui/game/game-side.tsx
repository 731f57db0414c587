import type {Session} from '../../engine/session.js';
import {footerRows} from '../parts/game-layout.js';
import {KeyList} from '../parts/key-list.js';
import {Legend, type LegendEntry} from '../parts/legend.js';
import {Panel} from '../parts/panel.js';
import {type Figure, StatsPanel} from '../parts/stats-panel.js';
import {useWindow} from '../window.js';
import {commandCount, CommandMenu} from './command-menu.js';
import {endChoicesOf, EndMenu} from './end-menu.js';
import {focusOf, keysOf, menuPages} from './keys.js';
import {type Action, endingOf, type Play} from './play.js';
import type {Standing} from './use-saving.js';

/** Enough for the stats of any mode, with their spacing, and for any mode's keys. */
const topRows = 14;

/** At the end, the figure that counts comes first, with the best beside it. */
function figuresOf({rules, state}: Session, standing: Standing | undefined): readonly Figure[] {
	const {figures} = rules.stats(state);
	if (!standing) return figures;
	const isRanked = ([label]: Figure) => label === (rules.ranking === 'moves' ? 'Moves' : 'Score');
	const others = figures.filter(figure => !isRanked(figure));
	return [...figures.filter(isRanked), ['Best', standing.best], ...others];
}

type Props = {
	readonly game: Play;
	readonly par: string | undefined;
	readonly standing: Standing | undefined;
	readonly legend: () => LegendEntry[];
	readonly dispatch: (action: Action) => void;
};

/** The panels beside the board: stats or keys, then a list to choose from, then what else fits. */
export function GameSide({game, par, standing, legend, dispatch}: Props) {
	const {rows, isCompact} = useWindow();
	const {session, isMenuOpen} = game;
	const {rules, state, setup} = session;
	const height = rows - footerRows;
	const ending = isMenuOpen ? undefined : endingOf(game);
	const frameRows = isCompact ? 0 : 2;
	const listRows = (ending ? endChoicesOf(ending).length : commandCount(isMenuOpen)) + frameRows;
	const spareRows = isCompact ? 0 : height - listRows - topRows;
	const legendRows = spareRows >= 13 ? Math.min(13, spareRows) : 0;
	const keyRows = spareRows - legendRows >= 12 ? spareRows - legendRows : 0;
	const firstRows = height - listRows - legendRows - keyRows;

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
	if (isCompact && menuPages[game.page] === 'keys') return keys(height);
	if (isCompact && menuPages[game.page] === 'legend') return symbols(height);

	return (
		<>
			{isMenuOpen && !isCompact && keyRows === 0 ? (
				keys(firstRows)
			) : (
				<StatsPanel
					figures={figuresOf(session, ending && standing)}
					progress={rules.stats(state).progress}
					height={firstRows}
					par={par}
					seed={setup.seed}
				/>
			)}
			{ending ? (
				<EndMenu
					height={listRows}
					outcome={ending}
					highlighted={game.endChoice}
					dispatch={dispatch}
				/>
			) : (
				<CommandMenu
					height={listRows}
					isOpen={isMenuOpen}
					isFocused={focusOf(game) === 'menu'}
					highlighted={game.menuChoice}
					facing={isCompact ? rules.view(state).player.facing : undefined}
					dispatch={dispatch}
				/>
			)}
			{legendRows > 0 && symbols(legendRows)}
			{keyRows > 0 && keys(keyRows)}
		</>
	);
}
