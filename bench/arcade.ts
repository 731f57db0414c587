import {writeFileSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import xterm, {type Terminal} from '@xterm/headless';
import {Tile} from '../source/engine/board.js';
import {type Command, steering} from '../source/engine/commands.js';
import {seededRandom} from '../source/engine/random.js';
import {generateMaze} from '../source/games/arcade/generator.js';
import {arcade} from '../source/games/arcade/index.js';
import type {ArcadeState} from '../source/games/arcade/state.js';
import {usualSetup} from '../source/games/setup.js';
import {botMove} from './arcade-bot.js';
import {binary, newHome, Program} from './program.js';
import {median, ms, percentile, report, type Row} from './report.js';

const seed = 20_417;
const arrows = {up: '\u001B[A', down: '\u001B[B', right: '\u001B[C', left: '\u001B[D'};

const sleepUntil = async (time: number) => sleep(Math.max(0, time - performance.now()));

/** A key counts for a tick from half a tick before its start until half a tick after. */
const keyLead = 10;

/**
 * Lets the bot play on the screen, while the same game is played here to tell it what it sees. It
 * starts again when the game is over. Gives the state of the last tick that it began.
 */
export async function botPlays(
	program: Program,
	milliseconds: number,
	onTick: (at: number, moveTime: number) => void = () => {},
	deal = seed,
): Promise<ArcadeState> {
	const clock = arcade.clock!;
	const end = performance.now() + milliseconds;
	const press = (command: Command) => program.type(arrows[steering[command]!]);
	let state = arcade.start(usualSetup('arcade', deal));
	let at = 0;
	while (performance.now() < end) {
		const command = botMove(state);
		if (clock.waits(state)) {
			await sleepUntil(at + 100);
			press(command);
			at = performance.now();
		} else {
			await sleepUntil(at + clock.period(state) - keyLead);
			press(command);
			at += clock.period(state);
		}

		({state} = arcade.step(state, command));
		if (!clock.waits(state)) onTick(at, clock.moveTime(state));
		if (!arcade.outcome(state)) continue;
		await sleepUntil(at + clock.period(state) + 200);
		program.type('\u001B[B\r');
		state = arcade.start(usualSetup('arcade', deal));
		at = performance.now();
	}

	await sleepUntil(at + clock.period(state) - 4 * keyLead);
	return state;
}

type Pixels = 'coarse' | 'fine';

const launch = (window: string, pixels: Pixels, ...flags: string[]): Program =>
	new Program([binary, '-m', 'arcade', '--seed', `${seed}`, '--pixels', pixels, ...flags], window);

/** What a program writes, and when. It is read only afterwards, so as not to disturb the timing. */
type Output = Array<{at: number; text: string}>;

function outputOf(program: Program): Output {
	const output: Output = [];
	program.mirror = text => output.push({at: performance.now(), text});
	return output;
}

/** Gives each frame of an output as a terminal shows it. A frame may come in several reads. */
async function* framesOf(output: Output, window: string) {
	const [cols, rows] = window.split('x').map(Number);
	const terminal = new xterm.Terminal({cols, rows, allowProposedApi: true});
	for (const [index, {at, text}] of output.entries()) {
		await new Promise<void>(resolve => terminal.write(text, resolve));
		if ((output[index + 1]?.at ?? Infinity) - at > 3) yield {at, terminal};
	}
}

const linesOf = ({buffer, rows}: Terminal) =>
	Array.from({length: rows}, (_, y) => buffer.active.getLine(y)!);

const playTime = 12_000;

/** Lets the bot play. `pitch` is how many pixels a cell of the board has in this window. */
async function measurePlay(window: string, pixels: Pixels, pitch: number) {
	const program = launch(window, pixels);
	const output = outputOf(program);
	await program.firstFrame();
	await sleep(300);

	const ticks: Array<{at: number; moveTime: number}> = [];
	const start = performance.now();
	const [share, state] = await Promise.all([
		program.cpuShare(playTime - 500),
		botPlays(program, playTime, (at, moveTime) => ticks.push({at, moveTime})),
	]);
	const end = performance.now();
	program.type('p');
	await sleep(200);
	await program.stop();

	const isInPlay = ({at}: {at: number}) => at >= start && at < end;
	const frames: number[] = [];
	let screen = '';
	for await (const frame of framesOf(output, window)) {
		if (isInPlay(frame)) frames.push(frame.at);
		else
			screen = linesOf(frame.terminal)
				.map(line => line.translateToString())
				.join('\n');
	}

	// Each of the player's pixels has its time, counted from the key that began the round.
	const dues = ticks
		.slice(0, -1)
		.flatMap(({at, moveTime}) =>
			Array.from({length: pitch}, (_, pixel) => at + (moveTime * (pixel + 0.5)) / pitch),
		);
	const delays = dues.map(due => (frames.find(frame => frame >= due - 2) ?? Infinity) - due);
	const usual = median(delays);
	const written = output.filter(isInPlay).map(({text}) => text);
	const seconds = (end - start) / 1000;
	return {
		frames: frames.length / seconds,
		bytes: Buffer.byteLength(written.join('')) / seconds,
		cpu: share * 100,
		offTime: percentile(
			delays.map(delay => Math.abs(delay - usual)),
			0.95,
		),
		isInStep: Number(/Score +(\d+)/.exec(screen)?.[1]) === state.score,
	};
}

type Play = Awaited<ReturnType<typeof measurePlay>>;
type Target = Pick<Play, 'frames' | 'bytes' | 'cpu'>;

function rowOf(figure: string, play: Play, target: Target): Row {
	const {frames, bytes, cpu, offTime, isInStep} = play;
	return {
		figure,
		measured: `${frames.toFixed(0)} frames and ${bytes.toFixed(0)} bytes a second; ${cpu.toFixed(1)}% of a core; p95 ${ms(offTime)} off time${isInStep ? '' : '; the bot fell out of step'}`,
		target: `${target.frames}; ${target.bytes}; ${target.cpu.toFixed(0)}%; 5 ms`,
		met:
			isInStep &&
			frames >= target.frames &&
			bytes < target.bytes &&
			cpu < target.cpu &&
			offTime <= 5,
	};
}

/** A maze of the usual size. Its ghosts roam as ever, but the player has a corridor to himself. */
function mazeWithCorridor(): string {
	const {width, height} = arcade.boards.usual;
	const {board, ghosts} = generateMaze({width, height: height - 2}, seed);
	const cells = Array.from(board.tiles, (tile, cell) =>
		ghosts.includes(cell) ? 'G' : tile === Tile.wall ? '%' : ' ',
	);
	const half = ' '.repeat((width - 3) / 2);
	const text = `${cells.join('')}%${half}P${half}%${'%'.repeat(width)}`;
	const file = path.join(newHome(), 'corridor.lay');
	writeFileSync(file, text.replaceAll(new RegExp(`.{${width}}`, 'g'), '$&\n'));
	return file;
}

/** Pac-Man's colour, by its number among 256. */
const yellow = 220;

/**
 * The column of Pac-Man's middle, in half blocks. It is read from his top row of pixels, which his
 * mouth doesn't reach. He is the lowest yellow thing on the board.
 */
function playerColumn(terminal: Terminal, boardColumns: number): number {
	const pixelRows = linesOf(terminal).flatMap(line =>
		['▀█', '▄█'].map(inked =>
			Array.from({length: boardColumns}, (_, x) => x).filter(x => {
				const cell = line.getCell(x)!;
				const character = cell.getChars() || ' ';
				const colour = inked.includes(character) ? cell.getFgColor() : cell.getBgColor();
				return colour === yellow;
			}),
		),
	);
	const bottom = pixelRows.findLastIndex(row => row.length > 0);
	const top = pixelRows[pixelRows.findLastIndex((row, y) => y < bottom && row.length === 0) + 1]!;
	return (top[0]! + top.at(-1)!) / 2;
}

/** Turns round at random times, and times each key to the first frame in which he has moved back. */
async function measureReversals(): Promise<Row> {
	const window = '120x30';
	const program = launch(window, 'coarse', '--maze', mazeWithCorridor());
	const output = outputOf(program);
	await program.firstFrame();
	await sleep(300);

	const random = seededRandom(seed, 0);
	const keys: Array<{at: number; way: number}> = [];
	program.type(arrows.left);
	for (let index = 0; index < 70; index++) {
		await sleep(280 + random(140));
		const way = index % 2 === 0 ? 1 : -1;
		keys.push({at: performance.now(), way});
		program.type(way > 0 ? arrows.right : arrows.left);
	}

	await sleep(300);
	await program.stop();

	const steps: Array<{at: number; way: number}> = [];
	let last = 0;
	for await (const {at, terminal} of framesOf(output, window)) {
		const column = playerColumn(terminal, 86);
		steps.push({at, way: Math.sign(column - last)});
		last = column;
	}

	const delays = keys.map(
		key => (steps.find(({at, way}) => at > key.at && way === key.way)?.at ?? Infinity) - key.at,
	);
	const [usual, slow] = [median(delays), percentile(delays, 0.95)];
	return {
		figure: `A reversal moves Pac-Man back, at ${window}`,
		measured: `${ms(usual)}; p95 ${ms(slow)}`,
		target: '50 ms; 100 ms',
		met: usual <= 50 && slow <= 100,
	};
}

/** In per cent of a core. With octants on top, the game must still fit on one. */
const mostCpu = 50;

const targets = [
	{window: '80x24', pitch: 2, frames: 15, bytes: 10_000, octantFrames: 28},
	{window: '120x30', pitch: 3, frames: 25, bytes: 14_000, octantFrames: 46},
	{window: '200x50', pitch: 5, frames: 35, bytes: 30_000},
];

export async function benchArcade(): Promise<void> {
	const rows = [await measureReversals()];
	for (const {window, pitch, octantFrames, ...target} of targets) {
		const halfBlocks = await measurePlay(window, 'coarse', pitch);
		rows.push(rowOf(`${window}, half blocks`, halfBlocks, {...target, cpu: mostCpu}));
		if (!octantFrames) continue;
		const octants = await measurePlay(window, 'fine', pitch * 2);
		const goal = {frames: octantFrames, bytes: 40_000, cpu: halfBlocks.cpu * 2};
		rows.push(rowOf(`${window}, octants`, octants, goal));
	}

	report('Arcade on the screen', rows);
}

export async function benchLongArcade(): Promise<void> {
	const program = launch('200x50', 'coarse');
	await program.firstFrame();
	await botPlays(program, 240_000);
	const peak = program.peakMegabytes;
	await program.stop();
	report('Four minutes of arcade at 200x50', [
		{figure: 'Peak memory', measured: `${peak.toFixed(0)} MB`, target: '150 MB', met: peak < 150},
	]);
}
