// Plays the built game in a terminal, and saves what it showed as the readme's moving picture.
import {writeFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import xterm from '@xterm/headless';
import {botPlays} from '../bench/arcade.js';
import {binary, Program} from '../bench/program.js';
import {playLog} from '../source/engine/session.js';
import {levelSetup} from '../source/games/puzzle/index.js';
import {newGame} from '../source/games/setup.js';
import {hintFor} from '../source/solver/hint.js';

const [columns, rows] = [120, 30];
/** Common monospace fonts are 0.6 of their size wide. */
const cell = {width: 9, height: 18};
const [ink, paper] = ['#d0d0d0', '#121212'];
const basic = '000 c33 0b7 ee1 27c b3b 1ac eee 666 f55 2d8 ff4 38e d7d 2bd fff'.split(' ');

function colourOf(code: number): string {
	if (code < 16) return `#${basic[code]}`;
	const cube = [36, 6, 1].map(size => Math.floor((code - 16) / size) % 6);
	const channels = cube.map(level => (code >= 232 ? code * 10 - 2312 : level && 55 + 40 * level));
	return `rgb(${channels.join()})`;
}

/** A cell as its two pixels, and any letter on them. */
function lookOf(at: xterm.IBufferCell) {
	const pair = [
		at.isFgDefault() ? ink : colourOf(at.getFgColor()),
		at.isBgDefault() ? paper : colourOf(at.getBgColor()),
	];
	const [front, back] = (at.isInverse() ? pair.reverse() : pair) as [string, string];
	const character = at.getChars().trim();
	const letter = '▀▄'.includes(character) ? '' : character.replace('<', '&lt;');
	return {
		halves: [character === '▀' ? front : back, character === '▄' ? front : back],
		text: letter && `fill="${front}"${at.isBold() ? ' font-weight="bold"' : ''}>${letter}`,
	};
}

const shown: string[] = [];

/** Draws the cells that have changed, over what was there. */
function drawChanges(terminal: xterm.Terminal): string {
	const patches = new Map<string, string>();
	let letters = '';
	for (let y = 0; y < rows; y++) {
		for (let x = 0; x < columns; x++) {
			const {halves, text} = lookOf(terminal.buffer.active.getLine(y)!.getCell(x)!);
			const look = [...halves, text].join();
			if (look === (shown[y * columns + x] ?? [paper, paper, ''].join())) continue;
			shown[y * columns + x] = look;
			const isSolid = halves[0] === halves[1];
			for (const [half, colour] of halves.slice(0, isSolid ? 1 : 2).entries()) {
				patches.set(
					colour,
					`${patches.get(colour) ?? ''}M${x} ${y * 2 + half}h1v${isSolid ? 2 : 1}h-1z`,
				);
			}

			if (text) letters += `<text x="${x * cell.width}" y="${y * cell.height + 14}" ${text}</text>`;
		}
	}

	const paths = [...patches].map(([colour, shape]) => `<path fill="${colour}" d="${shape}"/>`);
	return paths.length > 0
		? `<g transform="scale(${cell.width})">${paths.join('')}</g>${letters}`
		: '';
}

const frames: Array<{seconds: number; drawing: string}> = [];
let seconds = 0;

async function film(flags: string, play: (program: Program) => Promise<void>): Promise<void> {
	const terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
	const program = new Program([binary, ...flags.split(' ')], `${columns}x${rows}`);
	program.mirror = text => terminal.write(text);
	await sleep(1500);

	const startedAt = performance.now() - seconds * 1000;
	const shoot = () =>
		frames.push({
			seconds: (seconds = (performance.now() - startedAt) / 1000),
			drawing: drawChanges(terminal),
		});
	shoot();
	terminal.onWriteParsed(shoot);
	await play(program);
	shoot();
	await program.stop();
}

async function typeSlowly(program: Program, keys: Iterable<string>, pause: number): Promise<void> {
	for (const key of keys) {
		await sleep(pause);
		program.type(key);
	}
}

await film('--mode menu --size 14x8 --seed 3', async program => {
	// The first steps are chosen from the list of commands, and the rest are steered.
	const [up, down, enter] = ['\u001B[A', '\u001B[B', '\r'];
	await typeSlowly(program, [up, up, enter, down, down, enter, enter], 450);
	const {route} = hintFor(playLog(newGame({mode: 'menu', width: 14, height: 8, seed: 3}), '244'));
	await typeSlowly(
		program,
		route.replaceAll(/./g, step => 'wasd'['uldr'.indexOf(step)]!),
		130,
	);
	await sleep(1800);
});
await film('--level 14', async program => {
	await sleep(800);
	await typeSlowly(program, hintFor(newGame(levelSetup(14))).route, 380);
	await sleep(1500);
});
await film('--mode arcade --seed 12', async program => {
	await sleep(600);
	await botPlays(program, 9000, undefined, 12);
});

// Each frame appears at its time, over those before it, and all but the first go at the end.
const [first, ...later] = frames.filter(({drawing}) => drawing !== '');
const layers = later.map(
	frame =>
		`<g display="none"><animate attributeName="display" calcMode="discrete" values="none;inline" keyTimes="0;${(frame.seconds / seconds).toFixed(4)}" dur="${seconds.toFixed(1)}s" repeatCount="indefinite"/>${frame.drawing}</g>`,
);
const [width, height] = [columns * cell.width + 24, rows * cell.height + 24];
writeFileSync(
	'docs/game.svg',
	`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14.95" shape-rendering="crispEdges">
<rect width="${width}" height="${height}" rx="10" fill="${paper}"/>
<g transform="translate(12 12)">
${[first!.drawing, ...layers].join('\n')}
</g>
</svg>
`,
);
