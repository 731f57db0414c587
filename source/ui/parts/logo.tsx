import {Box, Text} from 'ink';
import type {Figure} from '../board/figure.js';
import {drawSprite} from '../board/sprites.js';
import {palette} from '../palette.js';
import {useWindow} from '../window.js';

const pac = ['██▀▀█ ▄█▀▀▄ ▄█▀▀▀', '██▄▄█ ██▄▄█ ██   ', '██    ██  █ ▀█▄▄▄'];
const dash = ['     ', ' ▄▄▄ ', '     '];
const cookie = [
	'▄█▀▀▀ ▄█▀▀▄ ▄█▀▀▄ ██ ▄▀ ██ ██▀▀▀',
	'██    ██  █ ██  █ ███▄  ██ ██▀▀ ',
	'▀█▄▄▄ ▀█▄▄▀ ▀█▄▄▀ ██ ▀▄ ██ ██▄▄▄',
];

const gap: Figure = {kind: 'floor', letter: ' ', hue: 'gray'};
const crumb: Figure = {kind: 'cookie', letter: '*', hue: 'brown'};
const chase: Figure[] = [
	{kind: 'ghost', letter: 'S', hue: 'pink'},
	gap,
	{kind: 'ghost', letter: 'G', hue: 'red'},
	gap,
	{kind: 'player', letter: 'P', hue: 'yellow', facing: 'right'},
	crumb,
	crumb,
	crumb,
	crumb,
];

function drawChase(scale: number): string {
	const sprites = chase.map(figure => drawSprite('blocks', scale, figure));
	return sprites[0]!.map((_, row) => sprites.map(sprite => sprite[row]).join('')).join('\n');
}

export function Logo() {
	const {isCompact} = useWindow();
	const {yellow, gray, brown} = palette;
	const title = isCompact
		? yellow.text.bold('P A C - C O O K I E')
		: pac.map((row, y) => yellow.text(row) + gray.text(dash[y]) + brown.text(cookie[y])).join('\n');
	return (
		<Box
			flexDirection="column"
			alignItems="center"
			rowGap={isCompact ? 0 : 1}
			aria-label="Pac-Cookie"
		>
			<Text>{title}</Text>
			<Text>{drawChase(isCompact ? 1 : 3)}</Text>
		</Box>
	);
}
