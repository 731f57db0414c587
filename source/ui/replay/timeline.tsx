import {Text} from 'ink';
import type {CostlyMove} from '../../solver/review.js';
import {palette} from '../colours.js';

type Props = {
	readonly position: number;
	readonly length: number;
	readonly costly: readonly CostlyMove[];
	readonly width: number;
};

/** How far a replay has come, with `!` at a costly move and `?` at bad luck. */
export function Timeline({position, length, costly, width}: Props) {
	const placeOf = (at: number) => Math.floor((at * width) / (length || 1));
	const places = Array.from({length: width}, (_, place) => {
		const here = costly.filter(move => placeOf(move.position) === place);
		if (here.length === 0)
			return place < placeOf(position) ? palette.yellow.text('■') : palette.gray.text('·');
		const [hue, sign] = here.every(({isLuck}) => isLuck)
			? [palette.sky, '?']
			: [palette.orange, '!'];
		return here.some(move => move.position === position) ? hue.tile(sign) : hue.text.bold(sign);
	});
	return <Text aria-hidden>{places.join('')}</Text>;
}
