import {Box, Text} from 'ink';
import type {Figure} from '../../engine/rules.js';
import {palette} from '../palette.js';
import {useWindow} from '../window.js';
import {speakStars} from './stars.js';

/** Labels and their values, a line each. */
export function Figures({figures}: {readonly figures: readonly Figure[]}) {
	const width = useWindow().side.lineWidth;
	return figures.map(([label, value]) => {
		// A long value leaves its label only one word.
		const isTight = `${label} ${value}`.length > width;
		return (
			<Box key={label} width={width} justifyContent="space-between" columnGap={1}>
				<Text color={palette.gray.name} wrap="truncate">
					{isTight ? label.split(' ')[0] : label}
				</Text>
				<Text aria-label={speakStars(String(value))}>{value}</Text>
			</Box>
		);
	});
}
