import {Box} from 'ink';
import type {ReactNode} from 'react';
import {palette} from '../palette.js';
import {useWindow} from '../window.js';
import {HintLine, type KeyHint} from './footer.js';

type Props = {readonly hints: readonly KeyHint[]; readonly children: ReactNode};

/** A screen with no board: its parts in the middle of the window, and its keys below. */
export function Page({hints, children}: Props) {
	const {columns, rows, isCompact} = useWindow();
	return (
		<Box flexDirection="column" width={columns} height={rows}>
			<Box
				flexDirection="column"
				flexGrow={1}
				alignItems="center"
				justifyContent="center"
				rowGap={isCompact && rows < 16 ? 0 : 1}
				borderStyle={isCompact ? undefined : 'round'}
				borderColor={palette.blue.name}
			>
				{children}
			</Box>
			<HintLine hints={hints} />
		</Box>
	);
}
