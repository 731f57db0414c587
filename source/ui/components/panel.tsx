import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {type Hue, palette} from '../colours.js';
import {useWindow} from '../window.js';

type FrameProps = {
	readonly title: string;
	readonly width: number;
	/** Without one, it is as high as what it holds. */
	readonly height?: number;
	/** The focus shows as a double line, which every font has, as well as in colour. */
	readonly isFocused?: boolean;
	readonly hue?: Hue;
	readonly children: ReactNode;
};

const Title = memo(function Title({text, width}: {text: string; width: number}) {
	return (
		<Box position="absolute" marginLeft={2} width={width} aria-hidden>
			<Text bold wrap="truncate">{` ${text} `}</Text>
		</Box>
	);
});

export function Frame({title, width, height, isFocused, hue, children}: FrameProps) {
	const color = (hue ?? (isFocused ? palette.sky : palette.gray)).name;
	return (
		<Box width={width} height={height} flexShrink={0}>
			<Box
				flexGrow={1}
				flexDirection="column"
				borderStyle={isFocused ? 'double' : 'round'}
				borderColor={color}
			>
				{children}
			</Box>
			{title && <Title text={title} width={width - 4} />}
		</Box>
	);
}

/** A panel beside the board, framed if the window has room. */
export function Panel({children, ...frame}: Omit<FrameProps, 'width'>) {
	const {side, isCompact} = useWindow();
	const content = (
		<Box flexDirection="column" flexGrow={isCompact ? 0 : 1} flexShrink={0} paddingLeft={1}>
			{children}
		</Box>
	);
	return isCompact ? (
		content
	) : (
		<Frame {...frame} width={side.width}>
			{content}
		</Frame>
	);
}
