import {Text} from 'ink';
import {palette} from '../palette.js';
import {usePanelWidth} from './panel.js';

type Props = {
	/** From 0 to 1. */
	readonly progress: number;
	/** Text that takes its room from the end of the bar. */
	readonly aside?: string;
};

/** Small squares, since a solid bar would run into a highlighted choice below it. */
export function ProgressBar({progress, aside = ''}: Props) {
	const width = usePanelWidth();
	const length = Math.max(0, width - aside.length);
	const filled = Math.floor(progress * length);
	return (
		<Text color={palette.gray.name}>
			<Text aria-hidden>
				<Text color={palette.yellow.name}>{'■'.repeat(filled)}</Text>
				{'·'.repeat(length - filled)}
			</Text>
			{aside}
		</Text>
	);
}
