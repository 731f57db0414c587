import {Transform} from 'ink';

type Props = {
	readonly width: number;
	/** One line, already styled, and no wider than `width`. */
	readonly children: string;
	/** Whether a screen reader gets it too. */
	readonly isSpoken?: boolean;
};

/**
 * Text that keeps changing. Ink remembers the size of every `<Text>` it has ever shown, and lays
 * the screen out again for each new one. Here it measures only blanks, which never change.
 */
export function LiveText({width, children, isSpoken = true}: Props) {
	return (
		<Transform transform={() => children} accessibilityLabel={isSpoken ? children : undefined}>
			{' '.repeat(width)}
		</Transform>
	);
}
