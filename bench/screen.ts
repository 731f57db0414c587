import {setTimeout as sleep} from 'node:timers/promises';
import {buildSync} from 'esbuild';
import {themes} from '../source/engine/rules.js';
import {levelSetup} from '../source/games/puzzle/index.js';
import {newGame, usualSetup} from '../source/games/setup.js';
import {binary, launchTimes, type Paint, Program} from './program.js';
import {median, ms, percentile, report, type Row} from './report.js';

const seed = 20_417;
const modes = ['menu', 'pac-cookie'];

/** The baseline is the minimal example, compiled, but with Ink and React as they are installed. */
function buildBaseline(): string {
	const outfile = 'node_modules/.cache/baseline.mjs';
	buildSync({
		entryPoints: ['examples/minimal.tsx'],
		outfile,
		bundle: true,
		packages: 'external',
		format: 'esm',
		jsx: 'automatic',
	});
	return outfile;
}

const game = (mode: string, size: string, window: string, theme = 'letters') =>
	new Program([binary, '-m', mode, '-s', size, '--seed', `${seed}`, '--theme', theme], window);

/** Steering commands as the letters that a mode takes for them. */
export const keysFor = (mode: string, route: string): string[] =>
	route.split('').map(step => (mode === 'menu' ? 'wasd'['uldr'.indexOf(step)]! : step));

/** Most of a winning game, so that no key meets a wall or the end screen. */
function routeOn(mode: string, size: string): string {
	const [width = 0, height = 0] = size.split('x').map(Number);
	const {rules, state} = newGame({...usualSetup(mode, seed), width, height});
	return rules.solver!.hint(state).route.slice(0, -1).slice(0, 100);
}

export async function paintsOf(program: Program, keys: string[], lead = ''): Promise<Paint[]> {
	await program.firstFrame(/help/);
	await sleep(300);
	if (lead) await program.press(lead, 300);
	const paints = [];
	for (const key of keys) paints.push(await program.press(key));
	await program.stop();
	return paints;
}

export const timesOf = (paints: Paint[]) => paints.map(({milliseconds}) => milliseconds);
const bytesOf = (paints: Paint[]) => median(paints.map(({bytes}) => bytes));

function speedUp(figure: string, ours: number, theirs: number, least: number): Row {
	const measured = `${ms(ours)}, ${(theirs / ours).toFixed(1)}x`;
	return {figure, measured, target: `${least}x`, met: theirs / ours >= least};
}

export async function benchLaunch(): Promise<void> {
	const baseline = buildBaseline();
	const [theirs, start, menu, cookie, arcade, puzzle, ...large] = (
		await launchTimes([
			() => new Program([baseline], '80x24'),
			() => new Program([binary], '80x24'),
			...modes.map(mode => () => game(mode, '10x10', '80x24')),
			() => game('arcade', '27x19', '80x24'),
			() => new Program([binary, '--level', '60'], '80x24'),
			...[...modes, 'arcade'].map(mode => () => game(mode, '1000x1000', '80x24')),
		])
	).map(times => median(times)) as [number, number, number, number, number, number, ...number[]];

	report('Launch to first frame', [
		{figure: 'Baseline, 10x10', measured: ms(theirs)},
		speedUp('Start screen', start, theirs, 3),
		speedUp('menu, 10x10', menu, theirs, 3),
		speedUp('pac-cookie, 10x10', cookie, theirs, 3),
		speedUp('arcade, 27x19', arcade, theirs, 3),
		speedUp('puzzle, level 60', puzzle, theirs, 3),
		...[menu, cookie, arcade].map((small, index) => ({
			figure: `${[...modes, 'arcade'][index]}, 1000x1000`,
			measured: `${ms(large[index]! - small)} more`,
			target: '100 ms more',
			met: large[index]! - small <= 100,
		})),
	]);
}

/** A lap that clears no board and meets no wall. */
const lap = keysFor('menu', 'rrrrrrddddddlllllluuuuuu');

/** The first keys of a game, and those after V8 has had some hundreds to warm up on. */
async function coldAndWarm(program: Program): Promise<{cold: Paint[]; warm: Paint[]}> {
	await program.firstFrame();
	await sleep(300);
	let pressed = 0;
	async function press(count: number, rest?: number) {
		const paints = [];
		while (paints.length < count)
			paints.push(await program.press(lap[pressed++ % lap.length]!, rest));
		return paints;
	}

	const cold = await press(10);
	await press(200, 5);
	const warm = await press(60);
	await program.stop();
	return {cold, warm};
}

function keyRow(figure: string, paints: Paint[]): Row {
	const [usual, slow] = [median(timesOf(paints)), percentile(timesOf(paints), 0.95)];
	return {
		figure: `${figure}, from launch`,
		measured: `${ms(usual)}; p95 ${ms(slow)}; ${bytesOf(paints)} bytes`,
		target: '16 ms at p95',
		met: slow <= 16,
	};
}

export async function benchKeys(): Promise<void> {
	const baseline = buildBaseline();
	const rows: Row[] = [];
	for (const [size, window, least] of [
		['10x10', '80x24', 2.5],
		['84x44', '200x50', 15],
	] as const) {
		const theirs = (await coldAndWarm(new Program([baseline, ...size.split('x')], window))).warm;
		const {cold, warm} = await coldAndWarm(game('menu', size, window));
		const row = speedUp(
			`${size} in ${window}, warm`,
			median(timesOf(warm)),
			median(timesOf(theirs)),
			least,
		);
		const slowest = Math.max(...timesOf(cold));
		rows.push(
			{
				figure: `Baseline, ${size} in ${window}, warm`,
				measured: `${ms(median(timesOf(theirs)))}; ${bytesOf(theirs)} bytes`,
			},
			{...row, measured: `${row.measured}; ${bytesOf(warm)} bytes`},
			{
				figure: 'The slowest of its first ten keys',
				measured: ms(slowest),
				target: '50 ms',
				met: slowest <= 50,
			},
		);
	}

	for (const mode of modes) {
		for (const theme of themes) {
			for (const [size, window, route] of [
				['10x10', '80x24', routeOn(mode, '10x10')],
				['1000x1000', '200x50', 'rd'.repeat(20) + 'r'.repeat(30) + 'rd'.repeat(60)],
			] as const) {
				// A short game is played several times, or its p95 would be one or two keys.
				const paints = [];
				while (paints.length < 100)
					paints.push(...(await paintsOf(game(mode, size, window, theme), keysFor(mode, route))));
				rows.push(keyRow(`${mode}, ${theme}, ${size} in ${window}`, paints));
			}
		}
	}

	const level = newGame(levelSetup(60));
	const route = keysFor('puzzle', level.rules.solver!.hint(level.state).route.slice(0, -1));
	const paints = [];
	while (paints.length < 100)
		paints.push(...(await paintsOf(new Program([binary, '--level', '60'], '120x30'), route)));
	rows.push(keyRow('puzzle, blocks, level 60 in 120x30', paints));

	report('Key to paint (median), and bytes for a move', rows);
}

/** One key for each frame, since a burst of keys is drawn once and would hide a leak. */
async function memoryRows(
	size: string,
	window: string,
	route: string,
	moves: number,
	most: number,
): Promise<Row[]> {
	const program = game('menu', size, window);
	await program.firstFrame();
	const keys = keysFor('menu', route);
	const sizes = [];
	for (let move = 0; move < moves; move++) {
		// While the solver's thread may be alive, keys come at about 60 a second, and then unrested.
		await program.press(keys[move % keys.length]!, move < 400 ? 12 : 0);
		if (move % 100 === 0) sizes.push(program.megabytes);
	}

	const peak = program.peakMegabytes;
	await program.stop();
	const quarter = (index: number) =>
		median(sizes.slice((sizes.length * index) / 4, (sizes.length * (index + 1)) / 4));
	const growth = quarter(3) - quarter(1);
	return [
		{
			figure: `Peak over ${moves.toLocaleString('en')} moves, ${size} in ${window}`,
			measured: `${peak.toFixed(0)} MB`,
			target: `${most} MB`,
			met: peak < most,
		},
		{
			figure: 'Growth from the second quarter of those to the last',
			measured: `${growth.toFixed(1)} MB`,
			target: '5 MB',
			met: growth < 5,
		},
	];
}

export async function benchMemory(): Promise<void> {
	report('Memory', [
		// The small board is only circled, since clearing it would end the game.
		...(await memoryRows('10x10', '80x24', 'rrrrrdddddllllluuuuu', 50_000, 150)),
		...(await memoryRows(
			'1000x1000',
			'200x50',
			`${'d'.repeat(499)}r${'u'.repeat(499)}r`,
			20_000,
			175,
		)),
	]);
}

export async function benchIdle(): Promise<void> {
	const rows: Row[] = [];
	for (const mode of ['pac-cookie', 'arcade']) {
		const program = new Program([binary, '-m', mode], '80x24');
		await program.firstFrame();
		await sleep(2000);
		const share = await program.cpuShare(4000);
		const measured = `${(share * 100).toFixed(2)}% of a core`;
		rows.push({figure: `Waiting for a key, ${mode}`, measured, target: 'none', met: share < 0.001});
		await program.stop();
	}

	report('CPU', rows);
}
