import {Box} from 'ink';
import {clamp} from '../../engine/geometry.js';
import {hasFullFont, type Hue, palette} from '../colours.js';
import {Rows} from '../components/rows.js';

export type Bar = {
	readonly label: string;
	readonly value: number;
	/** The part of the value that was won with help, which is drawn shaded. */
	readonly assisted: number;
	readonly hue: Hue;
};

type BarProps = {
	readonly bars: readonly Bar[];
	readonly width: number;
	/** The empty rows between two bars. */
	readonly gap: number;
	readonly words: string;
};

/** Bars that lie on their side, each between its label and its value. */
export function BarChart({bars, width, gap, words}: BarProps) {
	const most = Math.max(1, ...bars.map(({value}) => value));
	const labelWidth = Math.max(...bars.map(({label}) => label.length));
	const room = width - labelWidth - String(most).length - 2;
	const lengthOf = (value: number) => Math.ceil((value / most) * room);
	const lines = bars.flatMap(({label, value, assisted, hue}) => {
		const bar = '█'.repeat(lengthOf(value - assisted)).padEnd(lengthOf(value), '░');
		return [
			`${hue.text(label.padEnd(labelWidth))} ${bar && `${hue.text(bar)} `}${value}`,
			...Array<string>(gap).fill(''),
		];
	});
	return (
		<Box aria-label={words}>
			<Rows width={width} lines={lines.slice(0, lines.length - gap)} />
		</Box>
	);
}

export type Column = {readonly value: number; readonly hue: Hue};

/** A character for each height of a column within one row. */
const steps = hasFullFont ? ' ▁▂▃▄▅▆▇█' : ' _█';

type ColumnProps = {
	/** Oldest first. The latest are shown, as many as fit. */
	readonly columns: readonly Column[];
	readonly width: number;
	readonly height: number;
	readonly words: string;
};

/** Upright columns, with a scale at their left. A value of zero or less still leaves a line. */
export function ColumnChart({columns, width, height, words}: ColumnProps) {
	const topOf = (some: readonly Column[]) => Math.max(1, ...some.map(({value}) => value));
	const scaleWidth = String(topOf(columns.slice(-width))).length;
	const room = width - scaleWidth - 1;
	// Each column has a space before it, and a few of them may be wider.
	const thickness = columns.length * 3 <= room ? 2 : 1;
	const shown = columns.slice(-Math.floor(room / (thickness + 1)));
	const top = topOf(shown);
	const perRow = steps.length - 1;
	const levelOf = (value: number) =>
		1 + Math.ceil((Math.max(0, value) / top) * (height * perRow - 1));

	const lines = Array.from({length: height}, (_, row) => {
		const below = (height - 1 - row) * perRow;
		const mark = row === 0 ? String(top) : below === 0 ? '0' : '';
		const cells = shown.map(({value, hue}) => {
			const step = steps[clamp(levelOf(value) - below, 0, perRow)]!;
			return ` ${hue.text(step.repeat(thickness))}`;
		});
		return palette.gray.text(mark.padStart(scaleWidth) + (mark ? '┤' : '│')) + cells.join('');
	});
	return (
		<Box aria-label={words}>
			<Rows width={width} lines={lines} />
		</Box>
	);
}
