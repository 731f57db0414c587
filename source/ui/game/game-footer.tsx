import {Text} from 'ink';
import type {Outcome} from '../../engine/rules.js';
import {HintLine, MessageLine} from '../components/footer.js';
import {Legend, type LegendEntry} from '../board/legend.js';
import {useWindow} from '../window.js';
import {hasSideLegend} from './game-side.js';
import {hintsOf, menuPages} from './keys.js';
import {messageOf} from './message.js';
import {endingOf, type Play} from './reducer.js';
import {hueOf} from './result-panel.js';
import type {PersonalBest} from './use-saving.js';

function Banner({outcome, text}: {outcome: Outcome; text: string}) {
	const {columns} = useWindow();
	const centred = text.padStart((columns - 2 + text.length) / 2).padEnd(columns - 2);
	return <Text>{` ${hueOf(outcome).tile(centred)}`}</Text>;
}

type Props = {
	readonly game: Play;
	readonly personalBest: PersonalBest | undefined;
	readonly legend: () => LegendEntry[];
};

export function GameFooter({game, personalBest, legend}: Props) {
	const window = useWindow();
	const {columns, isCompact} = window;
	const {assisted, setup} = game.session;
	if (game.isMenuOpen && !isCompact && !hasSideLegend(window))
		return <Legend entries={legend()} direction="row" />;

	const ending = game.isMenuOpen ? undefined : endingOf(game);
	const seed = isCompact && !game.isMenuOpen ? `Seed ${setup.seed}` : undefined;
	const hints = (
		<HintLine
			hints={hintsOf(game, isCompact)}
			aside={seed ?? (assisted && !isCompact ? 'assisted' : '')}
		/>
	);
	if (!ending) {
		const page = `Menu: ${menuPages[game.page]} (${game.page + 1} of ${menuPages.length})`;
		const heading = isCompact ? page : 'Menu';
		return (
			<>
				<MessageLine text={game.isMenuOpen ? heading : messageOf(game)} />
				{hints}
			</>
		);
	}

	const {headline, reason} = ending;
	// The result panel tells of a new best too, so that is the first to go.
	const line = [
		[headline, reason, ...(personalBest?.isNew ? ['New personal best!'] : [])],
		[headline, reason],
	]
		.map(sentences => sentences.join('  '))
		.find(text => text.length <= columns - 2);
	return (
		<>
			<Banner outcome={ending} text={line ?? headline} />
			{line ? hints : <Banner outcome={ending} text={reason} />}
		</>
	);
}
