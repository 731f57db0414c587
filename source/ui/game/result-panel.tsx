import {Box, Text} from 'ink';
import type {Outcome} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import {type Hue, palette} from '../palette.js';
import {type Figure, Figures} from '../parts/figures.js';
import {Panel} from '../parts/panel.js';
import {StatsPanel} from '../parts/stats-panel.js';
import {useWindow} from '../window.js';
import type {Standing} from './use-saving.js';

export const hueOf = ({won}: Outcome): Hue => (won ? palette.green : palette.red);

const youWin = [
	'█   █ ▄▀▀▄ █  █',
	' ▀▄▀  █  █ █  █',
	'  ▀    ▀▀   ▀▀ ',
	'█   █ █ █▄ █ █ ',
	'█▄▀▄█ █ █ ▀█ ▀ ',
	'▀   ▀ ▀ ▀  ▀ ▀ ',
];
const gameOver = [
	'▄▀▀▀ ▄▀▀▄ █▄ ▄█ █▀▀▀',
	'█ ▀█ █▀▀█ █ ▀ █ █▀▀ ',
	' ▀▀▀ ▀  ▀ ▀   ▀ ▀▀▀▀',
	'▄▀▀▄ █   █ █▀▀▀ █▀▀▄',
	'█  █ ▀▄ ▄▀ █▀▀  █▀█ ',
	' ▀▀    ▀   ▀▀▀▀ ▀  ▀',
];

/** The rows that hold no figure: the frame, the large letters with a row above, and the seed. */
const otherRows = 2 + youWin.length + 2;

/** Any taller, and the letters would drift away from the figures. */
const tallest = 19;

type Props = {
	readonly session: Session;
	readonly outcome: Outcome;
	readonly standing: Standing | undefined;
	readonly par: string | undefined;
	readonly height: number;
};

/** Takes the place of the stats at the end. */
export function ResultPanel({session, outcome, standing, par, height}: Props) {
	const {rules, state, setup} = session;
	const {figures, progress} = rules.stats(state);

	// The figure that counts comes first, with what it is measured against.
	const label = rules.ranking === 'moves' ? 'Moves' : 'Score';
	const ranked = figures.filter(([each]) => each === label);
	const best: Figure[] = standing ? [[standing.isNew ? 'New best' : 'Best', standing.best]] : [];
	// A mode's later figures, such as its facing, matter only in play.
	const others = figures.slice(0, 3).filter(figure => !ranked.includes(figure));

	if (useWindow().isCompact) {
		const all = [...ranked, ...best, ...others];
		return (
			<StatsPanel figures={all} progress={progress} height={height} par={par} seed={setup.seed} />
		);
	}

	const target: Figure[] = par ? [['Par', par]] : [];
	const all = [...ranked, ...best, ...target, ...others];
	return (
		<Panel title="Result" height={Math.min(height, tallest)}>
			<Box flexGrow={1} paddingTop={1} alignItems="center" justifyContent="center" aria-hidden>
				<Text color={hueOf(outcome).name}>{(outcome.won ? youWin : gameOver).join('\n')}</Text>
			</Box>
			<Figures figures={[...all.slice(0, height - otherRows), ['Seed', setup.seed]]} />
		</Panel>
	);
}
