import {setTimeout as sleep} from 'node:timers/promises';
import {buildSync} from 'esbuild';
import {themes} from '../source/engine/rules.js';
import {newGame, usualSetup} from '../source/games/setup.js';
import {binary, launchTimes, type Paint, Program} from './program.js';
import {median, ms, percentile, report, type Row} from './report.js';

const baseline = 'node_modules/.cache/baseline.mjs';
const seed = 20_417;
const modes = ['menu', 'pac-cookie'];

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
	await program.firstFrame();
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
	const [theirs, start, menu, cookie, arcade, ...large] = (
		await launchTimes([
			() => new Program([baseline], '80x24'),
			() => new Program([binary], '80x24'),
			...modes.map(mode => () => game(mode, '10x10', '80x24')),
			() => game('arcade', '27x19', '80x24'),
			...[...modes, 'arcade'].map(mode => () => game(mode, '1000x1000', '80x24')),
		])
	).map(times => median(times)) as [number, number, number, number, number, ...number[]];

	report('Launch to first frame', [
		{figure: 'Baseline, 10x10', measured: ms(theirs)},
		speedUp('Start screen', start, theirs, 5),
		speedUp('menu, 10x10', menu, theirs, 5),
		speedUp('pac-cookie, 10x10', cookie, theirs, 5),
		speedUp('arcade, 27x19', arcade, theirs, 5),
		...[menu, cookie, arcade].map((small, index) => ({
			figure: `${[...modes, 'arcade'][index]}, 1000x1000`,
			measured: `${ms(large[index]! - small)} more`,
			target: '100 ms more',
			met: large[index]! - small <= 100,
		})),
	]);
}

export async function benchKeys(): Promise<void> {
	const rows: Row[] = [];
	const add = (figure: string, paints: Paint[], theirs: number, least: number, bytes: number) => {
		const times = timesOf(paints);
		const row = speedUp(figure, median(times), theirs, least);
		rows.push({
			figure,
			measured: `${row.measured}; p99 ${ms(percentile(times, 0.99))}; ${bytes} bytes`,
			target: `${row.target}; 200 bytes`,
			met: row.met! && bytes <= 200,
		});
	};

	let theirs = 0;
	for (const [size, window, least] of [
		['10x10', '80x24', 3],
		['84x44', '200x50', 12],
	] as const) {
		const keys = keysFor('menu', 'rrrrrrddddddlllllluuuuuu'.repeat(2));
		const paints = await paintsOf(new Program([baseline, ...size.split('x')], window), keys);
		theirs = median(timesOf(paints));
		const measured = `${ms(theirs)}; ${bytesOf(paints)} bytes`;
		rows.push({figure: `Baseline, ${size} in ${window}`, measured});
		for (const mode of modes) {
			for (const theme of themes) {
				const ours = await paintsOf(
					game(mode, size, window, theme),
					keysFor(mode, routeOn(mode, size)),
				);
				add(`${mode}, ${theme}`, ours, theirs, least, bytesOf(ours));
			}
		}
	}

	rows.push({figure: '1000x1000 in 200x50, scrolling', measured: 'Against the 84x44 baseline'});
	for (const mode of modes) {
		for (const theme of themes) {
			// The first 40 moves stay near the corner, where the view has no need to scroll.
			const keys = keysFor(mode, 'rd'.repeat(20) + 'r'.repeat(30) + 'rd'.repeat(100));
			const paints = await paintsOf(game(mode, '1000x1000', '200x50', theme), keys);
			add(`${mode}, ${theme}`, paints.slice(70), theirs, 5, bytesOf(paints.slice(0, 40)));
		}
	}

	report('Key to paint (median), and bytes for a move that does not scroll', rows);
}

export async function benchResources(): Promise<void> {
	const rows: Row[] = [];
	// The small board is only circled, since clearing it would end the game.
	for (const [size, window, burst, route] of [
		['10x10', '80x24', 1, 'rrrrrdddddllllluuuuu'.repeat(50)],
		['1000x1000', '200x50', 5, `${'d'.repeat(499)}r${'u'.repeat(499)}r`],
	] as const) {
		const program = game('menu', size, window);
		await program.firstFrame();
		const lap = keysFor('menu', route).join('');
		for (let move = 0; move < 50_000; move += burst) {
			await program.press(lap.slice(move % 1000, (move % 1000) + burst), 0);
		}

		const peak = program.peakMegabytes;
		const figure = `Peak memory over 50,000 moves, ${size} in ${window}`;
		rows.push({figure, measured: `${peak.toFixed(0)} MB`, target: '150 MB', met: peak < 150});
		await program.stop();
	}

	for (const mode of ['pac-cookie', 'arcade']) {
		const program = new Program([binary, '-m', mode], '80x24');
		await program.firstFrame();
		await sleep(2000);
		const share = await program.cpuShare(4000);
		const measured = `${(share * 100).toFixed(2)}% of a core`;
		rows.push({figure: `Waiting for a key, ${mode}`, measured, target: 'none', met: share < 0.001});
		await program.stop();
	}

	report('Memory and CPU', rows);
}

buildSync({
	entryPoints: ['bench/baseline.tsx'],
	outfile: baseline,
	bundle: true,
	packages: 'external',
	format: 'esm',
	jsx: 'automatic',
});
