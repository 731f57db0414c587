import {Box, Text} from 'ink';
import {Canvas} from './canvas.js';
import {Colour, canDrawPixels} from '../colours.js';
import {artOfBlocks} from './sprites.js';
import {Rows} from '../components/rows.js';

const youWin = [
	'█   █ ▄▀▀▄ █  █',
	' ▀▄▀  █  █ █  █',
	'  ▀    ▀▀   ▀▀ ',
	'█   █ █ █▄ █ █ ',
	'█▄▀▄█ █ █ ▀█ ▀ ',
	'▀   ▀ ▀ ▀  ▀ ▀ ',
];
const gameOver = [
	'▄▀▀ ▄▀▄ █▄▄█ █▀▀',
	'█ █ █▀█ █  █ █▀ ',
	' ▀▀ ▀ ▀ ▀  ▀ ▀▀▀',
	'▄▀▀▄ █ █ █▀▀ █▀▄',
	'█  █ █ █ █▀  █▀▄',
	' ▀▀   ▀  ▀▀▀ ▀ ▀',
];

export const verdictRows = canDrawPixels ? gameOver.length : 1;

/** YOU WIN! or GAME OVER, in large letters where those can be drawn. */
export function Verdict({won}: {readonly won: boolean}) {
	if (!canDrawPixels) {
		return (
			<Box>
				<Text>{won ? 'YOU WIN!' : 'GAME OVER'}</Text>
			</Box>
		);
	}

	const canvas = new Canvas(gameOver[0]!.length, verdictRows);
	const art = artOfBlocks(won ? youWin : gameOver);
	canvas.draw({art, colours: {'#': won ? Colour.green : Colour.red}}, 0, 1);
	return <Rows width={canvas.columns} lines={canvas.lines()} />;
}
