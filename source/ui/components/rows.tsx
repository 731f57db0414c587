import {Box, Transform} from 'ink';

type Props = {
	readonly width?: number;
	readonly count: number;
	readonly draw: (row: number) => string;
};

/** Rows of styled text that Ink neither measures nor wraps: it lays out one column of blanks. */
export function Rows({width = 1, count, draw}: Props) {
	const blanks = ' \n'.repeat(count).slice(0, -1);
	return (
		<Box width={width} height={count}>
			<Transform transform={(_, row) => draw(row)}>{blanks}</Transform>
		</Box>
	);
}
