import {setTimeout as sleep} from 'node:timers/promises';
import {type Command, steering} from '../source/engine/commands.js';
import {arcade} from '../source/games/arcade/index.js';
import {usualSetup} from '../source/games/setup.js';
import {botMove} from './arcade-bot.js';
import {binary, Program} from './program.js';
import {ms, percentile, report, type Row} from './report.js';

const seed = 20_417;
const arrows = {up: '\u001B[A', down: '\u001B[B', right: '\u001B[C', left: '\u001B[D'};

/**
 * Lets the bot play on the screen, while the same game is played here to tell it what it sees. It
 * presses each key half a tick ahead, and starts again when the game is over.
 */
export async function botPlays(
	program: Program,
	milliseconds: number,
	onTick: (at: number, moveTime: number) => void = () => {},
	deal = seed,
): Promise<void> {
	const clock = arcade.clock!;
	const end = performance.now() + milliseconds;
	const press = (command: Command) => program.type(arrows[steering[command]!]);
	let state = arcade.start(usualSetup('arcade', deal));
	let at = 0;
	while (performance.now() < end) {
		const command = botMove(state);
		if (clock.waits(state)) {
			await sleep(at + 100 - performance.now());
			press(command);
			at = performance.now();
		} else {
			await sleep(at + clock.period(state) - clock.moveTime(state) / 2 - performance.now());
			press(command);
			at += clock.period(state);
		}

		({state} = arcade.step(state, command));
		if (!clock.waits(state)) onTick(at, clock.moveTime(state));
		if (!arcade.outcome(state)) continue;
		await sleep(at + clock.period(state) + 200 - performance.now());
		program.type('\u001B[B\r');
		state = arcade.start(usualSetup('arcade', deal));
		at = performance.now();
	}
}

export const launchArcade = (window: string, deal = seed): Program =>
	new Program([binary, '-m', 'arcade', '--seed', `${deal}`], window);

const targets = [
	{window: '80x24', pitch: 2, frames: 15, bytes: 10_000, cpu: 12},
	{window: '120x30', pitch: 3, frames: 25, bytes: 14_000, cpu: 15},
	{window: '200x50', pitch: 5, frames: 35, bytes: 30_000, cpu: 25},
];

export async function benchArcade(): Promise<void> {
	const seconds = 30;
	const rows: Row[] = [];
	for (const {window, pitch, ...target} of targets) {
		const program = launchArcade(window);
		await program.firstFrame();
		await sleep(300);

		const frames: number[] = [];
		let bytes = 0;
		program.onOutput = text => {
			bytes += Buffer.byteLength(text);
			// A frame may come in two reads.
			if (performance.now() - (frames.at(-1) ?? 0) > 3) frames.push(performance.now());
		};

		const ticks: Array<{at: number; moveTime: number}> = [];
		const [share] = await Promise.all([
			program.cpuShare(seconds * 1000),
			botPlays(program, seconds * 1000, (at, moveTime) => ticks.push({at, moveTime})),
		]);
		await program.stop();

		// Each of the player's pixels has its time, counted from the key that began the round.
		const dues = ticks
			.slice(0, -1)
			.flatMap(({at, moveTime}) =>
				Array.from({length: pitch}, (_, pixel) => at + (moveTime * pixel) / pitch),
			);
		const offsets = dues.map(due => (frames.find(frame => frame >= due - 2) ?? Infinity) - due);
		const usual = percentile(offsets, 0.5);
		const offTime = percentile(
			offsets.map(offset => Math.abs(offset - usual)),
			0.99,
		);
		const [fps, rate, cpu] = [frames.length / seconds, bytes / seconds, share * 100];
		rows.push({
			figure: window,
			measured: `${fps.toFixed(0)} frames and ${rate.toFixed(0)} bytes a second; ${cpu.toFixed(1)}% of a core; p99 ${ms(offTime)} off time`,
			target: `${target.frames}; ${target.bytes}; ${target.cpu}%; 5 ms`,
			met: fps >= target.frames && rate < target.bytes && cpu < target.cpu && offTime <= 5,
		});
	}

	report('Arcade, played by a bot', rows);
}

export async function benchLongArcade(): Promise<void> {
	const program = launchArcade('200x50');
	await program.firstFrame();
	await botPlays(program, 600_000);
	const peak = program.peakMegabytes;
	await program.stop();
	report('Ten minutes of arcade at 200x50', [
		{figure: 'Peak memory', measured: `${peak.toFixed(0)} MB`, target: '150 MB', met: peak < 150},
	]);
}
