import {Box, Transform} from 'ink';

type Props = {readonly width: number; readonly lines: readonly string[]};

/**
 * Lines of a picture. As a `<Text>`, Ink would scan and measure each new frame of it, and remember
 * thousands. Here it lays out one column of blanks, and the lines are put in their place.
 */
export function Rows({width, lines}: Props) {
	return (
		<Box width={width} height={lines.length} flexShrink={0}>
			<Transform transform={(_, row) => lines[row]!}>
				{' \n'.repeat(lines.length).slice(0, -1)}
			</Transform>
		</Box>
	);
}
