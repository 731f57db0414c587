import type {Stats} from '../../engine/rules.js';
import {palette} from '../palette.js';
import {LiveText} from './live-text.js';
import {usePanelWidth} from './panel.js';

export type Figure = Stats['figures'][number];

/** A long value takes its room from the label, a word at a time while there is one to spare. */
function figureLine([label, value]: Figure, width: number): string {
	const room = width - String(value).length - 1;
	const short = label.length > room ? label.split(' ')[0]!.slice(0, Math.max(0, room)) : label;
	return `${palette.gray.text(short.padEnd(room))} ${String(value)}`;
}

/** Labels and their values, a line each. */
export function Figures({figures}: {readonly figures: readonly Figure[]}) {
	const width = usePanelWidth();
	return figures.map(figure => (
		<LiveText key={figure[0]} width={width} spoken={figure.join(' ')}>
			{figureLine(figure, width)}
		</LiveText>
	));
}
