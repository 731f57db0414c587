import {Box} from 'ink';
import {Children, type ReactNode} from 'react';
import {palette} from '../palette.js';
import {useWindow} from '../window.js';
import {HintLine, type KeyHint} from './footer.js';

type Props = {readonly hints: readonly KeyHint[]; readonly children: ReactNode};

/** In a larger window the frame stays near what it holds. */
const widestPage = 132;
export const tallestPage = 36;

/** A screen with no board: its parts in the middle of the window, and its keys below. */
export function Page({hints, children}: Props) {
	const {columns, rows, isCompact} = useWindow();
	return (
		<Box flexDirection="column" width={columns} height={rows}>
			<Box flexGrow={1} alignItems="center" justifyContent="center">
				<Box
					flexDirection="column"
					width={Math.min(columns, widestPage)}
					height={Math.min(rows, tallestPage) - 1}
					alignItems="center"
					justifyContent="center"
					rowGap={rows < 16 ? 0 : 1}
					borderStyle={isCompact ? undefined : 'double'}
					borderColor={palette.blue.name}
				>
					{/* Half way down a row, Yoga rounds text up and boxes down, so they would overlap. */}
					{Children.map(children, part => part && <Box>{part}</Box>)}
				</Box>
			</Box>
			<HintLine hints={hints} />
		</Box>
	);
}
