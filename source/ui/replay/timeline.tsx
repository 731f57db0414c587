import {Box} from 'ink';
import type {Fork} from '../../solver/review.js';
import {palette} from '../colours.js';
import {Rows} from '../components/rows.js';

type Props = {
	readonly position: number;
	readonly length: number;
	readonly forks: readonly Fork[];
	readonly width: number;
};

/** How far a replay has come, with `!` wherever a better route leaves it. */
export function Timeline({position, length, forks, width}: Props) {
	const placeOf = (at: number) => Math.floor((at * width) / (length || 1));
	const {yellow, gray, orange} = palette;
	const places = Array.from({length: width}, (_, place) => {
		const here = forks.filter(fork => placeOf(fork.position) === place);
		if (here.length === 0) return place < placeOf(position) ? yellow.text('■') : gray.text('·');
		return here.some(fork => fork.position === position) ? orange.tile('!') : orange.text.bold('!');
	});
	return (
		<Box aria-hidden>
			<Rows width={width} lines={[places.join('')]} />
		</Box>
	);
}
