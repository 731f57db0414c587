import {Box, Text} from 'ink';
import {memo} from 'react';
import type {Figure} from '../engine/rules.js';
import {palette} from './colours.js';
import {Panel} from './components/panel.js';
import {ProgressBar} from './components/progress-bar.js';
import {useWindow} from './window.js';

type LineProps = {
	readonly label: string;
	readonly value: string | number;
	readonly picture?: string;
};

const FigureLine = memo(function FigureLine({label, value, picture}: LineProps) {
	const width = useWindow().side.lineWidth;
	const shown = String(picture ?? value);
	// A long value leaves its label only one word.
	const isTight = `${label} ${shown}`.length > width;
	return (
		<Box
			width={width}
			justifyContent="space-between"
			columnGap={1}
			aria-label={`${label} ${value}`}
		>
			<Text color={palette.gray.name} wrap="truncate">
				{isTight ? label.split(' ')[0] : label}
			</Text>
			<Box flexShrink={0}>
				<Text color={picture === undefined ? undefined : palette.yellow.name}>{shown}</Text>
			</Box>
		</Box>
	);
});

/** Labels and their values, a line each. */
export function Figures({figures}: {readonly figures: readonly Figure[]}) {
	return figures.map(([label, value, picture]) => (
		<FigureLine key={label} label={label} value={value} picture={picture} />
	));
}

type Props = {
	readonly title?: string;
	/** The most important first, since a small window leaves the last ones out. */
	readonly figures: readonly Figure[];
	/** What the game is measured against: its par, or the best score. */
	readonly goal?: Figure;
	/** From 0 to 1. */
	readonly progress: number;
	readonly height: number;
};

/** The rows that hold the figures, the goal, the bar and any frame. */
export const statsRows = (figures: readonly Figure[], isCompact: boolean): number =>
	figures.length + (isCompact ? 1 : 4);

export function StatsPanel({title = 'Stats', figures, goal, progress, height}: Props) {
	const {isCompact, side} = useWindow();

	// A compact window has the goal beside the bar.
	if (isCompact) {
		const aside = goal ? ` ${goal.join(' ')}` : '';
		return (
			<Panel title={title}>
				<Figures figures={figures.slice(0, height - 1)} />
				<Box marginBottom={height > figures.length + 1 ? 1 : 0}>
					<ProgressBar progress={progress} width={Math.max(0, side.lineWidth - aside.length)} />
					<Text color={palette.gray.name}>{aside}</Text>
				</Box>
			</Panel>
		);
	}

	return (
		<Panel title={title} height={height}>
			<Figures figures={goal ? [...figures, goal] : figures} />
			<Box paddingTop={height > statsRows(figures, false) ? 1 : 0}>
				<ProgressBar progress={progress} width={side.lineWidth} />
			</Box>
		</Panel>
	);
}
