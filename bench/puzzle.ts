import {pacCookie} from '../source/games/pac-cookie/index.js';
import {shortfall} from '../source/games/puzzle/generator.js';
import {
	type Grade,
	grades,
	levels,
	levelSetup,
	makePuzzle,
	puzzle,
	puzzleSetup,
	usualGrade,
} from '../source/games/puzzle/index.js';
import {Measures} from '../source/games/puzzle/measures.js';
import {winsBy} from '../test/solver/referee.js';
import {mean, median, ms, percentile, report, type Row} from './report.js';

/** The grades were tuned on seeds below 1,000. */
const firstSeed = 1_000_000;
const seedsPerPar = 40;

/** In milliseconds of CPU, since other parts of the bench run meanwhile. */
function timed<Result>(work: () => Result): [Result, number] {
	const before = process.cpuUsage();
	const result = work();
	const {user, system} = process.cpuUsage(before);
	return [result, (user + system) / 1000];
}

function makeAndProve(seed: number, grade: Grade) {
	const board = makePuzzle(seed, grade);
	const state = puzzle.start(puzzleSetup(board));
	return {board, state, plan: puzzle.solver!.solve(state)};
}

function gradeRows(grade: Grade): Row[] {
	const count = grade === usualGrade ? 1000 : 120;
	const parTimes = [];
	const runs = [];
	for (let seed = firstSeed; seed < firstSeed + count; seed++) {
		// The two take turns, so that a busy spell slows both.
		if (seed % seedsPerPar === 0)
			parTimes.push(
				timed(() => pacCookie.solver!.solve(pacCookie.start({...pacCookie.boards.usual, seed})))[1],
			);
		const [{board, state, plan}, time] = timed(() => makeAndProve(seed, grade));
		const measures = new Measures(board, Infinity);
		const isGood =
			plan.verdict === 'shortest' &&
			winsBy(puzzle, state, plan.route) &&
			shortfall(measures, grade) === 0;
		runs.push({time, isGood, par: measures.par, naiveChance: measures.naiveChance});
	}

	const times = runs.map(run => run.time);
	const good = runs.filter(run => run.isGood).length;
	const naiveChance = mean(runs.map(run => run.naiveChance));
	const name = `${count} ${grade} puzzles`;
	return [
		{
			figure: `${name}: proved, and make the grade`,
			measured: `${good}`,
			target: '99%',
			met: good >= 0.99 * count,
		},
		{figure: `${name}: mean par`, measured: mean(runs.map(run => run.par)).toFixed(1)},
		{
			figure: `${name}: won by the naive player`,
			measured: `${(100 * naiveChance).toFixed(1)}%`,
			...(grade !== 'easy' && {target: 'under 10%', met: naiveChance < 0.1}),
		},
		{
			figure: `${name}: made and proved, median`,
			measured: ms(median(times)),
			target: `Pac-Cookie's par, ${ms(median(parTimes))}`,
			met: median(times) <= median(parTimes),
		},
		{
			figure: `${name}: made and proved, p99`,
			measured: ms(percentile(times, 0.99)),
			target: 'under 2000 ms',
			met: percentile(times, 0.99) < 2000,
		},
	];
}

function hintRow(): Row {
	const states = levels.map(({number}) => puzzle.start(levelSetup(number)));
	const slowest = Math.max(...states.map(state => timed(() => puzzle.solver!.hint(state))[1]));
	return {
		figure: "The slowest level's first hint",
		measured: ms(slowest),
		target: 'under 500 ms',
		met: slowest < 500,
	};
}

export async function benchPuzzles(): Promise<void> {
	report('Puzzles', [...grades.flatMap(gradeRows), hintRow()]);
}
