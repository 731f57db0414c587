import {Box, Text} from 'ink';
import {memo} from 'react';
import type {Figure} from '../../engine/rules.js';
import {palette} from '../colours.js';
import {useWindow} from '../window.js';

type LineProps = {
	readonly label: string;
	readonly value: string | number;
	readonly picture?: string;
};

const FigureLine = memo(function FigureLine({label, value, picture}: LineProps) {
	const width = useWindow().side.lineWidth;
	// A long value leaves its label only one word.
	const isTight = `${label} ${picture ?? value}`.length > width;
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
			<Text color={picture === undefined ? undefined : palette.yellow.name}>
				{picture ?? value}
			</Text>
		</Box>
	);
});

/** Labels and their values, a line each. */
export function Figures({figures}: {readonly figures: readonly Figure[]}) {
	return figures.map(([label, value, picture]) => (
		<FigureLine key={label} label={label} value={value} picture={picture} />
	));
}
