import {Box} from 'ink';
import type {Stats} from '../../engine/rules.js';
import {palette} from '../palette.js';
import {useWindow} from '../window.js';
import {LiveText} from './live-text.js';
import {Panel, usePanelWidth} from './panel.js';

export type Figure = Stats['figures'][number];

/** A long value takes its room from the label, a word at a time while there is one to spare. */
function figureLine([label, value]: Figure, width: number): string {
	const room = width - String(value).length - 1;
	const short = label.length > room ? label.split(' ')[0]!.slice(0, Math.max(0, room)) : label;
	return `${palette.gray.text(short.padEnd(room))} ${String(value)}`;
}

function bar(progress: number, width: number): string {
	const filled = Math.floor(progress * width);
	return palette.yellow.solid('█'.repeat(filled)) + palette.gray.text('░'.repeat(width - filled));
}

type Props = Stats & {
	readonly height: number;
	readonly par?: string;
	readonly seed: number;
};

export function StatsPanel({figures, progress, height, par, seed}: Props) {
	const {isCompact} = useWindow();
	const width = usePanelWidth();
	const line = (figure: Figure) => (
		<LiveText key={figure[0]} width={width}>
			{figureLine(figure, width)}
		</LiveText>
	);

	// A compact window has the seed in its footer, and par beside the bar.
	const aside = isCompact && par ? ` Par ${par}` : '';
	return (
		<Panel title="Stats" height={height}>
			{figures.slice(0, height - 1).map(line)}
			{!isCompact && par && line(['Par', par])}
			<Box flexGrow={1} paddingTop={isCompact ? 0 : 1}>
				<LiveText width={width} spoken={aside}>
					{bar(progress, Math.max(0, width - aside.length)) + palette.gray.text(aside)}
				</LiveText>
			</Box>
			{!isCompact && line(['Seed', seed])}
		</Panel>
	);
}
