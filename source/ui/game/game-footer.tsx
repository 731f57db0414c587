import type {Outcome} from '../../engine/rules.js';
import {type Hue, palette} from '../palette.js';
import {HintLine, MessageLine} from '../parts/footer.js';
import {Legend, type LegendEntry} from '../parts/legend.js';
import {LiveText} from '../parts/live-text.js';
import {useWindow} from '../window.js';
import {hintsOf, menuPages} from './keys.js';
import {messageOf} from './message.js';
import {endingOf, type Play} from './play.js';
import type {Standing} from './use-saving.js';

export const hueOf = ({won}: Outcome): Hue => (won ? palette.green : palette.red);

function Banner({outcome, sentences}: {outcome: Outcome; sentences: Array<string | false>}) {
	const {columns} = useWindow();
	const text = sentences.filter(Boolean).join('  ');
	const centred = text.padStart((columns - 2 + text.length) / 2).padEnd(columns - 2);
	return <LiveText width={columns}>{` ${hueOf(outcome).tile(centred)}`}</LiveText>;
}

type Props = {
	readonly game: Play;
	readonly standing: Standing | undefined;
	readonly legend: () => LegendEntry[];
};

export function GameFooter({game, standing, legend}: Props) {
	const {columns, isCompact} = useWindow();
	const {assisted, setup} = game.session;
	if (game.isMenuOpen && !isCompact) return <Legend entries={legend()} direction="row" />;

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
		return (
			<>
				<MessageLine text={game.isMenuOpen ? page : messageOf(game)} />
				{hints}
			</>
		);
	}

	const {headline, reason} = ending;
	const praise = Boolean(standing?.isNew) && (columns < 80 ? 'New best!' : 'New personal best!');
	const fitsOneLine = [headline, reason, praise || ''].join('  ').length <= columns - 2;
	return (
		<>
			<Banner outcome={ending} sentences={[headline, fitsOneLine && reason, praise]} />
			{fitsOneLine ? hints : <Banner outcome={ending} sentences={[reason]} />}
		</>
	);
}
