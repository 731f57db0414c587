import {Transform} from 'ink';
import {memo} from 'react';

type Props = {
	readonly width: number;
	/** One line, already styled, and no wider than `width`. */
	readonly children: string;
	/** What a screen reader gets in its place. */
	readonly spoken?: string;
};

/**
 * Text that keeps changing. Ink remembers the size of every `<Text>` it has ever shown, and lays
 * the screen out again for each new one. Here it measures only blanks, which never change.
 */
export const LiveText = memo(function LiveText({width, children, spoken = children}: Props) {
	return (
		<Transform transform={() => children} accessibilityLabel={spoken}>
			{' '.repeat(width)}
		</Transform>
	);
});
