import {Box, Text} from 'ink';
import type {Figure} from '../engine/rules.js';
import {Figures} from './components/figures.js';
import {Panel} from './components/panel.js';
import {ProgressBar} from './components/progress-bar.js';
import {palette} from './colours.js';
import {useWindow} from './window.js';

type Props = {
	/** The most important first, since a small window leaves the last ones out. */
	readonly figures: readonly Figure[];
	/** What the game is measured against: its par, or the best score. */
	readonly goal?: Figure;
	/** From 0 to 1. */
	readonly progress: number;
	readonly seed: number;
	readonly height: number;
};

/** The rows that hold the figures, the goal, the bar, the seed and the frame. */
export const statsRows = (figures: readonly Figure[]): number => figures.length + 3 + 2;

export function StatsPanel({figures, goal, progress, seed, height}: Props) {
	const {isCompact, side} = useWindow();

	// A compact window has the seed in its footer, and the goal beside the bar.
	if (isCompact) {
		const aside = goal ? ` ${goal.join(' ')}` : '';
		return (
			<Panel title="Stats" height={Math.min(height, figures.length + 2)}>
				<Figures figures={figures.slice(0, height - 1)} />
				<Box>
					<ProgressBar progress={progress} width={Math.max(0, side.lineWidth - aside.length)} />
					<Text color={palette.gray.name}>{aside}</Text>
				</Box>
			</Panel>
		);
	}

	return (
		<Panel title="Stats" height={height}>
			<Figures figures={goal ? [...figures, goal] : figures} />
			<Box flexGrow={1} paddingTop={height > statsRows(figures) ? 1 : 0}>
				<ProgressBar progress={progress} width={side.lineWidth} />
			</Box>
			<Figures figures={[['Seed', seed]]} />
		</Panel>
	);
}
