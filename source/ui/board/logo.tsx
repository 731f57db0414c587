import {Box, Text} from 'ink';
import {memo} from 'react';
import {Canvas, type Scale} from './canvas.js';
import {scaleOf} from './choose-picture.js';
import {Colour, canDrawPixels, palette} from '../colours.js';
import {artOfBlocks, cookie, ghost, pacMan} from './sprites.js';
import {Rows} from '../components/rows.js';
import {useWindow} from '../window.js';

const title = [
	{colour: Colour.yellow, rows: ['██▀▀█ ▄█▀▀▄ ▄█▀▀▀', '██▄▄█ ██▄▄█ ██   ', '██    ██  █ ▀█▄▄▄']},
	{colour: Colour.gray, rows: ['     ', ' ▄▄▄ ', '     ']},
	{
		colour: Colour.brown,
		rows: [
			'▄█▀▀▀ ▄█▀▀▄ ▄█▀▀▄ ██ ▄▀ ██ ██▀▀▀',
			'██    ██  █ ██  █ ███▄  ██ ██▀▀ ',
			'▀█▄▄▄ ▀█▄▄▀ ▀█▄▄▀ ██ ▀▄ ██ ██▄▄▄',
		],
	},
];
const titleWidth = 54;

/** The title, over a chase in the board's own sprites. */
function drawLogo(zoom: number, scale: Scale): Canvas {
	const unit = zoom * scale;
	const [top, size] = zoom === 1 ? [7 * scale, 7 * scale] : [15 * scale, 11 * scale];
	const canvas = new Canvas(titleWidth * zoom, (top + size) / 2 / scale, scale);
	let x = 0;
	for (const {colour, rows} of title) {
		canvas.draw({art: artOfBlocks(rows, unit), colours: {'#': colour}}, x, 0);
		x += rows[0]!.length * unit;
	}

	const tints = ['orange', 'cyan', 'pink', 'red'] as const;
	const step = size + unit;
	for (const [index, tint] of tints.entries())
		canvas.draw(ghost(size, scale, {tint, mood: 'hunting', facing: 'right'}), index * step, top);
	x = tints.length * step + unit * 3;
	canvas.draw(pacMan(size, 'right', 40), x, top);
	const crumb = size - unit * 2 - (scale - 1) * 2;
	for (x += step; x + crumb <= canvas.width; x += crumb + unit)
		canvas.draw(cookie(crumb, scale), x, top + (size - crumb) / 2);
	return canvas;
}

export const Logo = memo(function Logo() {
	const window = useWindow();
	const {columns, rows} = window;
	const zoom = columns >= 116 && rows >= 30 ? 2 : Number(columns >= 58 && rows >= 22);
	const canvas = canDrawPixels && zoom > 0 ? drawLogo(zoom, scaleOf(window)) : undefined;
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
