import {execFileSync} from 'node:child_process';
import {fileURLToPath} from 'node:url';
import {formatSize} from '../source/engine/geometry.js';
import {menuGame} from '../source/games/menu/index.js';
import {pacCookie} from '../source/games/pac-cookie/index.js';
import {Flood} from '../source/engine/distances.js';
import {nearestFirst} from '../source/solver/nearest-first.js';
import {fewestMoves, winsBy} from '../test/solver/referee.js';
import {mean, median, report, type Row} from './report.js';

/** The solvers' weights were chosen on seeds below 1,000. */
const firstSeed = 1_000_000;

const deals = (rules, count, setup) =>
	Array.from({length: count}, (_, index) => rules.start({...setup, seed: firstSeed + index}));

function solve(rules, state) {
	const cpuBefore = process.cpuUsage();
	const {verdict, route} = rules.solver.solve(state);
	const {user, system} = process.cpuUsage(cpuBefore);
	const won = winsBy(rules, state, route);
	return {verdict, moves: route.length, won, cpuMs: (user + system) / 1000};
}

const slowest = values => Math.max(...values);

function timeRow(figure, runs, summary, mostMs?): Row {
	const cpuMs = summary(runs.map(run => run.cpuMs));
	const row = {figure, measured: `${cpuMs.toFixed(0)} ms of CPU`};
	return mostMs ? {...row, target: `under ${mostMs} ms`, met: cpuMs < mostMs} : row;
}

function pacCookieRows({size, count, spooky, leastWon, mostMoves, medianMs, slowestMs}): Row[] {
	const name = `Pac-Cookie ${formatSize(size)}, ${spooky} Spooky`;
	const runs = deals(pacCookie, count, {...size, spooky}).map(state => solve(pacCookie, state));
	const wins = runs.filter(run => run.won);
	const impossible = runs.filter(run => run.verdict === 'impossible').length;
	const moves = mean(wins.map(run => run.moves));
	return [
		{
			figure: `${name}: deals won`,
			measured: `${wins.length} of ${count}${impossible ? `, ${impossible} proved impossible` : ''}`,
			target: `at least ${leastWon}`,
			met: wins.length >= leastWon,
		},
		{
			figure: `${name}: mean moves`,
			measured: moves.toFixed(2),
			...(mostMoves && {target: `at most ${mostMoves}`, met: moves <= mostMoves}),
		},
		timeRow(`${name}: median time`, runs, median, medianMs),
		timeRow(`${name}: slowest`, runs, slowest, slowestMs),
	];
}

function exactRows(): Row[] {
	const small = deals(menuGame, 100, {width: 10, height: 10});
	const matches = small.filter(state => {
		const {won, moves} = solve(menuGame, state);
		return won && moves === fewestMoves(menuGame, state);
	});
	const runs = deals(menuGame, 100, menuGame.boards.usual).map(state => solve(menuGame, state));
	const proved = runs.filter(run => run.won && run.verdict === 'shortest');
	const allRow = (figure, {length}) => ({
		figure,
		measured: `${length} of 100`,
		target: 'all',
		met: length === 100,
	});
	return [
		allRow('Menu game 10x10: as short as brute force', matches),
		allRow('Menu game 20x10: won by a shortest route', proved),
		timeRow('Menu game 20x10: slowest', runs, slowest, 200),
	];
}

function nearestFirstMoves({board, cell, cookies}): number {
	const flood = new Flood(board);
	let moves = 0;
	for (const goal of nearestFirst(flood, cell, cookies)) moves += flood.routeTo(goal).length;
	return moves;
}

function largeMenuRows(side, count, mostMs?): Row[] {
	const name = `Menu game ${side}x${side}`;
	const states = deals(menuGame, count, {width: side, height: side});
	const runs = states.map(state => solve(menuGame, state));
	const saving = Math.min(
		...runs.map((run, index) => 1 - run.moves / nearestFirstMoves(states[index])),
	);
	return [
		{
			figure: `${name}: moves saved on nearest-first, worst of ${count}`,
			measured: `${(saving * 100).toFixed(1)}%`,
			target: 'at least 12%',
			met: saving >= 0.12 && runs.every(run => run.won),
		},
		timeRow(`${name}: slowest`, runs, slowest, mostMs),
	];
}

/** Peak memory never falls, so it is measured in a process that does nothing else. */
function memoryRow(): Row {
	const script = `
		const {menuGame} = await import('../source/games/menu/index.ts');
		menuGame.solver.solve(menuGame.start({width: 1000, height: 1000, seed: ${firstSeed}}));
		console.log(process.resourceUsage().maxRSS / 1024);`;
	const cwd = fileURLToPath(new URL('.', import.meta.url));
	const flags = ['--import', 'tsx', '--input-type', 'module', '--eval', script];
	const megabytes = Number(execFileSync(process.execPath, flags, {cwd, encoding: 'utf8'}));
	return {
		figure: 'Menu game 1000x1000: peak memory of the process',
		measured: `${megabytes.toFixed(0)} MB`,
		target: 'under 500 MB',
		met: megabytes < 500,
	};
}

export async function benchSolver(): Promise<void> {
	const usual = {size: pacCookie.boards.usual, count: 200, leastWon: 200};
	const other = {spooky: 1, count: 100, leastWon: 95};
	const cases = [
		{...usual, spooky: 0},
		{...usual, spooky: 1, mostMoves: 37, medianMs: 300},
		{...usual, spooky: 2},
		{...other, size: {width: 7, height: 7}},
		{...other, count: 20, leastWon: 19, size: {width: 30, height: 20}, slowestMs: 5000},
	];
	report('Solver', [
		...cases.flatMap(pacCookieRows),
		...exactRows(),
		...largeMenuRows(200, 10),
		...largeMenuRows(1000, 3, 10_000),
		memoryRow(),
	]);
}
