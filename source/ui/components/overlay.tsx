import {Box} from 'ink';
import type {ReactNode} from 'react';

type Props = {readonly x: number; readonly y: number; readonly children: ReactNode};

/** Draws over whatever came before it in the same parent. */
export function Overlay({x, y, children}: Props) {
	return (
		<Box position="absolute" marginLeft={x} marginTop={y}>
			{children}
		</Box>
	);
}
