// Plays the built game in four terminals, and draws their screens as the readme's picture.
import {writeFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import xterm from '@xterm/headless';
import {binary, Program} from '../bench/program.js';
import {quadrants} from '../source/ui/board/canvas.js';

const [columns, rows] = [80, 24];
/** Common monospace fonts are 0.602 of their size wide. */
const cell = {width: 9, height: 18};
const margin = 12;
const [ink, paper] = ['#d0d0d0', '#121212'];
const basic = '000 c33 0b7 ee1 27c b3b 1ac eee 666 f55 2d8 ff4 38e d7d 2bd fff'.split(' ');

const scenes = [
	{flags: '', keys: ''},
	{flags: '--seed 3', keys: 'ddssassjjj'},
	{flags: '--mode pac-cookie --seed 3 --theme blocks', keys: 'dddddrt'},
	{flags: '--mode arcade --seed 12', keys: 'aaaaaawwwwwwwwwwwwwdddddddddddwwwwwwwaaaaaaaap'},
];

function colourOf(code: number): string {
	if (code < 16) return `#${basic[code]}`;
	const cube = [36, 6, 1].map(size => Math.floor((code - 16) / size) % 6);
	const channels = cube.map(level => (code >= 232 ? code * 10 - 2312 : level && 55 + 40 * level));
	return `rgb(${channels.join()})`;
}

function draw(terminal: xterm.Terminal): string {
	const patches = new Map<string, string>();
	const words: Array<{x: number; style: string; text: string}> = [];
	function patch(colour: string, x: number, y: number, width = 1, height = 1) {
		const shape = `M${x * cell.width} ${y * cell.height}h${width * cell.width}v${height * cell.height}h-${width * cell.width}z`;
		patches.set(colour, (patches.get(colour) ?? '') + shape);
	}

	for (let y = 0; y < rows; y++) {
		for (let x = 0; x < columns; x++) {
			const at = terminal.buffer.active.getLine(y)!.getCell(x)!;
			const pair = [
				at.isFgDefault() ? ink : colourOf(at.getFgColor()),
				at.isBgDefault() ? paper : colourOf(at.getBgColor()),
			];
			const [front, back] = (at.isInverse() ? pair.reverse() : pair) as [string, string];
			const character = at.getChars().trim();
			if (back !== paper) patch(back, x, y);
			// Block characters become rectangles, which leave no seams in any font.
			const quarters = quadrants.indexOf(character);
			if (character === '█') patch(front, x, y);
			else if (quarters >= 0) {
				for (const bit of [0, 1, 2, 3].filter(each => (quarters >> each) & 1)) {
					patch(front, x + (bit & 1) / 2, y + (bit >> 1) / 2, 0.5, 0.5);
				}
			} else {
				const style = `y="${y * cell.height + 14}" fill="${front}"${at.isBold() ? ' font-weight="bold"' : ''}`;
				const word = words.at(-1);
				if (word?.style === style && word.x + word.text.length === x) word.text += character;
				else words.push({x, style, text: character});
			}
		}
	}

	return [
		// Cut-outs in the colour of the paper go on top.
		...[...patches]
			.sort(([a], [b]) => Number(a === paper) - Number(b === paper))
			.map(([colour, shape]) => `<path fill="${colour}" d="${shape}"/>`),
		...words.map(
			({x, style, text}) =>
				`<text x="${x * cell.width}" ${style}>${text.replaceAll('<', '&lt;')}</text>`,
		),
	].join('\n');
}

const pane = {width: columns * cell.width + margin * 2, height: rows * cell.height + margin * 2};
const groups = [];
for (const [index, {flags, keys}] of scenes.entries()) {
	const terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
	const program = new Program([binary, ...flags.split(' ').filter(Boolean)], `${columns}x${rows}`);
	program.onOutput = text => terminal.write(text);
	await sleep(1000);
	for (const key of keys) {
		program.type(key);
		await sleep(170);
	}

	await sleep(1000);
	const [x, y] = [(index % 2) * pane.width + margin, Math.floor(index / 2) * pane.height + margin];
	groups.push(`<g transform="translate(${x} ${y})">\n${draw(terminal)}\n</g>`);
	await program.stop();
}

writeFileSync(
	'docs/screens.svg',
	`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${pane.width * 2} ${pane.height * 2}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14.95" shape-rendering="crispEdges">
<rect width="100%" height="100%" rx="10" fill="${paper}"/>
${groups.join('\n')}
</svg>
`,
);
