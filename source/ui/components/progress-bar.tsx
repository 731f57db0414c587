import {Text} from 'ink';
import {palette} from '../colours.js';

type Props = {
	/** From 0 to 1. */
	readonly progress: number;
	readonly width: number;
};

/** Small squares, since a solid bar would run into a highlighted choice below it. */
export function ProgressBar({progress, width}: Props) {
	const filled = Math.floor(progress * width);
	return (
		<Text color={palette.gray.name} aria-hidden>
			<Text color={palette.yellow.name}>{'■'.repeat(filled)}</Text>
			{'·'.repeat(width - filled)}
		</Text>
	);
}
