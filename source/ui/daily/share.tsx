import {Box, Text} from 'ink';
import wrapAnsi from 'wrap-ansi';
import {shareText} from '../../results/share.js';
import type {Summary} from '../../results/summary.js';
import {palette} from '../colours.js';
import {speakLabel} from '../components/choice-list.js';
import {fit} from '../components/fit.js';
import type {Binding} from '../components/keys.js';
import {Overlay} from '../components/overlay.js';
import {Frame} from '../components/panel.js';
import {Rows} from '../components/rows.js';
import {useServices} from '../services.js';
import {inThisFont} from '../stars.js';
import {useWindow} from '../window.js';

/** No terminal says whether it copied. While the game has the mouse, selecting needs Shift. */
export const askedToCopy = ['Asked the terminal to copy it.', "If it won't, select it with Shift."];

/** The key that copies a result, if there is one. */
export function useCopyKey(result: Summary | undefined, onAsked: () => void): Binding {
	const {copy} = useServices();
	function run() {
		copy(shareText(result!));
		onAsked();
	}

	return {keys: ['c'], label: 'c', does: 'copy', run, isOff: !result};
}

const shareRows = (result: Summary, width: number): string[] =>
	wrapAnsi(inThisFont(shareText(result)), width).split('\n');

/** The text to share, which covers whatever lies behind it. */
export function ShareText({result, width}: {readonly result: Summary; readonly width: number}) {
	return (
		<Box aria-label={`To share: ${speakLabel(shareText(result))}`}>
			<Rows width={width} lines={shareRows(result, width).map(row => fit(row, width))} />
		</Box>
	);
}

/** The columns that `ShareLine` needs. */
export const shareLineWidth = (result: Summary): number => ` ${shareText(result)}  c copy`.length;

/** The text and its key, in place of a game's last line. */
export function ShareLine({result}: {readonly result: Summary}) {
	return (
		<Box paddingLeft={1} columnGap={2}>
			<ShareText result={result} width={shareText(result).length} />
			<Text aria-label="c: copy.">
				<Text bold>c</Text> <Text color={palette.gray.name}>copy</Text>
			</Text>
		</Box>
	);
}

/** In a window too narrow for that, they lie over the foot of the board. */
export function ShareCard({result}: {readonly result: Summary}) {
	const {pane} = useWindow();
	const width = pane.columns - 2;
	return (
		<Overlay x={0} y={pane.rows - shareRows(result, width).length - 2}>
			<Frame title="c copies this" width={pane.columns} hue={palette.yellow}>
				<ShareText result={result} width={width} />
			</Frame>
		</Overlay>
	);
}
