import {Box, Text} from 'ink';
import type {Figure, Outcome} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import {type Hue, palette} from '../palette.js';
import {Figures} from '../components/figures.js';
import {Panel} from '../components/panel.js';
import {StatsPanel} from '../stats-panel.js';
import {useWindow} from '../window.js';
import type {PersonalBest} from './use-saving.js';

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
	readonly personalBest: PersonalBest | undefined;
	readonly par: string | undefined;
	readonly height: number;
};

/** Takes the place of the stats at the end. */
export function ResultPanel({session, outcome, personalBest, par, height}: Props) {
	const {rules, state, setup} = session;
	const {summary, progress} = rules.screen.stats(state);

	// The figure that counts comes first, with what it is measured against.
	const [ranked, ...others] = summary;
	const best: Figure[] = personalBest
		? [[personalBest.isNew ? 'New best' : 'Best', personalBest.best]]
		: [];

	if (useWindow().isCompact) {
		const all = [ranked, ...best, ...others];
		return (
			<StatsPanel figures={all} progress={progress} height={height} par={par} seed={setup.seed} />
		);
	}

	const target: Figure[] = par ? [['Par', par]] : [];
	const all = [ranked, ...best, ...target, ...others];
	return (
		<Panel title="Result" height={Math.min(height, tallest)}>
			<Box flexGrow={1} paddingTop={1} alignItems="center" justifyContent="center" aria-hidden>
				<Text color={hueOf(outcome).name}>{(outcome.won ? youWin : gameOver).join('\n')}</Text>
			</Box>
			<Figures figures={[...all.slice(0, height - otherRows), ['Seed', setup.seed]]} />
		</Panel>
	);
}
