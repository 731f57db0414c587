import {Box, Text} from 'ink';
import type {Subject} from '../board/subject.js';
import {drawSprite} from '../board/sprites.js';
import {palette} from '../palette.js';
import {useWindow, type Window} from '../window.js';

const pac = ['██▀▀█ ▄█▀▀▄ ▄█▀▀▀', '██▄▄█ ██▄▄█ ██   ', '██    ██  █ ▀█▄▄▄'];
const dash = ['     ', ' ▄▄▄ ', '     '];
const cookie = [
	'▄█▀▀▀ ▄█▀▀▄ ▄█▀▀▄ ██ ▄▀ ██ ██▀▀▀',
	'██    ██  █ ██  █ ███▄  ██ ██▀▀ ',
	'▀█▄▄▄ ▀█▄▄▀ ▀█▄▄▀ ██ ▀▄ ██ ██▄▄▄',
];

/** Twice the size: each half block becomes two full ones. */
const enlarge = (rows: string[]) =>
	rows.flatMap(row =>
		['▀', '▄'].map(half =>
			row.replaceAll(/./g, dot => (dot === half || dot === '█' ? '██' : '  ')),
		),
	);

function drawTitle(scale: number): string {
	const {yellow, gray, brown} = palette;
	if (scale === 1) return yellow.text.bold('P A C - C O O K I E');
	const [first, middle, last] = [pac, dash, cookie].map(word => (scale > 3 ? enlarge(word) : word));
	return first!
		.map((row, y) => yellow.text(row) + gray.text(middle![y]) + brown.text(last![y]))
		.join('\n');
}

const gap: Subject = {kind: 'floor', letter: ' ', hue: 'gray'};
const crumb: Subject = {kind: 'cookie', letter: '*', hue: 'brown'};

function drawChase(scale: number): string {
	// These ghosts have no names. In the smallest, the letter's place is an eye.
	const letter = scale === 1 ? '"' : '';
	const ghost = (hue: Subject['hue']): Subject[] => [{kind: 'ghost', letter, hue}, gap];
	const chase: Subject[] = [
		...(scale > 3 ? (['orange', 'cyan'] as const).flatMap(ghost) : []),
		...ghost('pink'),
		...ghost('red'),
		{kind: 'player', letter: 'P', hue: 'yellow', facing: 'right'},
		...Array.from({length: 4}, () => crumb),
	];
	const sprites = chase.map(subject => drawSprite('blocks', scale, subject));
	return sprites[0]!.map((_, row) => sprites.map(sprite => sprite[row]).join('')).join('\n');
}

function scaleFor({columns, rows}: Window): number {
	if (columns >= 116 && rows >= 30) return 4;
	return columns >= 58 && rows >= 20 ? 3 : 1;
}

export function Logo() {
	const scale = scaleFor(useWindow());
	return (
		<Box
			flexDirection="column"
			alignItems="center"
			rowGap={Math.floor(scale / 2)}
			aria-label="Pac-Cookie"
		>
			<Text>{drawTitle(scale)}</Text>
			<Text>{drawChase(scale)}</Text>
		</Box>
	);
}
