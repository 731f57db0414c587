import {Box, Text} from 'ink';
import {memo} from 'react';
import {Canvas} from './canvas.js';
import {Colour, canDrawPixels, palette} from '../colours.js';
import {artOfBlocks} from './large-letters.js';
import {cookie, ghost, pacMan} from './sprites.js';
import {Rows} from '../components/rows.js';
import {useWindow} from '../window.js';

const title = [
	{colour: Colour.yellow, rows: ['██▀▀█ ▄█▀▀▄ ▄█▀▀▀', '██▄▄█ ██▄▄█ ██   ', '██    ██  █ ▀█▄▄▄']},
	{colour: Colour.gray, rows: ['     ', ' ▄▄▄ ', '     ']},
	{
		colour: Colour.cookie,
		rows: [
			'▄█▀▀▀ ▄█▀▀▄ ▄█▀▀▄ ██ ▄▀ ██ ██▀▀▀',
			'██    ██  █ ██  █ ███▄  ██ ██▀▀ ',
			'▀█▄▄▄ ▀█▄▄▀ ▀█▄▄▀ ██ ▀▄ ██ ██▄▄▄',
		],
	},
];
const titleWidth = 54;

/** The title, over a chase in the board's own sprites. */
function drawLogo(scale: number): Canvas {
	const size = scale === 1 ? 7 : 11;
	const top = 6 * scale + (scale === 1 ? 1 : 3);
	const canvas = new Canvas(titleWidth * scale, (top + size) / 2);
	let x = 0;
	for (const {colour, rows} of title) {
		canvas.draw({art: artOfBlocks(rows, scale), colours: {'#': colour}}, x, 0);
		x += rows[0]!.length * scale;
	}

	const tints = ['orange', 'cyan', 'pink', 'red'] as const;
	const step = size + scale;
	for (const [index, tint] of tints.entries())
		canvas.draw(ghost(size, tint, 'hunting', 'right', 0), index * step, top);
	x = tints.length * step + scale * 3;
	canvas.draw(pacMan(size, 'right', 40), x, top);
	const crumb = scale * 2 + 1;
	for (x += size + scale; x + crumb <= canvas.columns; x += crumb * 2)
		canvas.draw(cookie(crumb), x, top + (size - crumb) / 2);
	return canvas;
}

export const Logo = memo(function Logo() {
	const {columns, rows} = useWindow();
	const scale = columns >= 116 && rows >= 30 ? 2 : Number(columns >= 58 && rows >= 22);
	const canvas = canDrawPixels && scale > 0 ? drawLogo(scale) : undefined;
	return (
		<Box aria-label="Pac-Cookie">
			{canvas ? (
				<Rows width={canvas.columns} lines={canvas.lines()} />
			) : (
				<Text bold color={palette.yellow.name}>
					P A C - C O O K I E
				</Text>
			)}
		</Box>
	);
});
