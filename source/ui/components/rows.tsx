import {Box, Transform} from 'ink';

type Props = {readonly width?: number; readonly lines: readonly string[]};

/**
 * Lines of styled text that keep changing. Ink would measure each new `<Text>`, and remember it for
 * ever. Here it lays out one column of blanks, and the lines are put in their place.
 */
export function Rows({width = 1, lines}: Props) {
	return (
		// With no width, Ink would wrap the blanks into more rows than there are lines.
		<Box width={width} minWidth={1} height={lines.length} flexShrink={0}>
			<Transform transform={(_, row) => lines[row]!}>
				{' \n'.repeat(lines.length).slice(0, -1)}
			</Transform>
		</Box>
	);
}
