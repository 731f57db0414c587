import {Box} from 'ink';
import type {Stats} from '../engine/rules.js';
import {useWindow} from './window.js';
import {Figures} from './components/figures.js';
import {Panel} from './components/panel.js';
import {ProgressBar} from './components/progress-bar.js';

type Props = Pick<Stats, 'figures' | 'progress'> & {
	readonly height: number;
	readonly par?: string;
	readonly seed: number;
};

export function StatsPanel({figures, progress, height, par, seed}: Props) {
	// A compact window has the seed in its footer, and par beside the bar.
	if (useWindow().isCompact) {
		return (
			<Panel title="Stats" height={Math.min(height, figures.length + 2)}>
				<Figures figures={figures.slice(0, height - 1)} />
				<ProgressBar progress={progress} aside={par && ` Par ${par}`} />
			</Panel>
		);
	}

	return (
		<Panel title="Stats" height={height}>
			<Figures figures={par ? [...figures, ['Par', par]] : figures} />
			<Box flexGrow={1} paddingTop={1}>
				<ProgressBar progress={progress} />
			</Box>
			<Figures figures={[['Seed', seed]]} />
		</Panel>
	);
}
