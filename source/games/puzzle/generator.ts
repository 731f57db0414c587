import {seededRandom} from '../../engine/random.js';
import type {Puzzle} from '../../engine/setup.js';
import {cellsWith} from './board.js';
import {isOpen, pick, type Recipe, scatter, strip, vary} from './edits.js';
import {Measures} from './measures.js';

export const grades = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof grades)[number];
export const usualGrade: Grade = 'medium';

type Standard = {
	readonly recipes: readonly Recipe[];
	readonly leastPar: number;
	readonly mostPar: number;
	readonly mostNaiveChance: number;
	readonly mostRoutes: number;
	readonly leastDetours: number;
	readonly leastTraps: number;
};

export const standards: Record<Grade, Standard> = {
	easy: {
		recipes: [
			{width: 6, height: 6, ghosts: 'S', cookies: 3, spare: 0},
			{width: 7, height: 6, ghosts: 'S', cookies: 3, spare: 0},
			{width: 8, height: 5, ghosts: 'S', cookies: 3, spare: 0},
		],
		leastPar: 10,
		mostPar: 16,
		mostNaiveChance: 0.5,
		mostRoutes: 4,
		leastDetours: 1,
		leastTraps: 0,
	},
	medium: {
		recipes: [
			{width: 7, height: 7, ghosts: 'S', cookies: 4, spare: 0},
			{width: 8, height: 6, ghosts: 'S', cookies: 4, spare: 0},
			{width: 7, height: 7, ghosts: 'GS', cookies: 4, spare: 1},
			{width: 7, height: 7, ghosts: 'SS', cookies: 3, spare: 0},
		],
		leastPar: 15,
		mostPar: 26,
		mostNaiveChance: 0.05,
		mostRoutes: 3,
		leastDetours: 3,
		leastTraps: 2,
	},
	hard: {
		recipes: [
			{width: 8, height: 7, ghosts: 'SS', cookies: 4, spare: 0},
			{width: 7, height: 7, ghosts: 'SS', cookies: 5, spare: 1},
			{width: 7, height: 7, ghosts: 'GS', cookies: 4, spare: 0},
		],
		leastPar: 21,
		mostPar: 40,
		mostNaiveChance: 0.01,
		mostRoutes: 2,
		leastDetours: 5,
		leastTraps: 4,
	},
};

/** A board with more positions than this is passed over: it is too open to be a good puzzle. */
const mostPositions = 1200;
/** After so many positions, the best puzzle so far will do. A board counts as some more. */
const budget = 800_000;
const positionsPerBoard = 20;
/** After so many changes in a row that were no help, it starts again from a new board. */
const mostIdleChanges = 150;

/**
 * How far a puzzle is from a grade: 0 if it makes the grade. The costly measures are left out once
 * the shortfall is known to be over `most`.
 */
export function shortfall(measures: Measures, grade: Grade, most = Infinity): number {
	const standard = standards[grade];
	if (!isOpen(measures.puzzle)) return Infinity;
	let sum = 6 * Math.max(0, measures.naiveChance - standard.mostNaiveChance);
	if (sum > most) return sum;

	const {par, proof, detours} = measures;
	if (par === 0) return Infinity;
	sum += Math.max(0, standard.leastPar - par, par - standard.mostPar) / 2;
	sum += Math.max(0, Math.log2(proof.routes / standard.mostRoutes)) / 2;
	sum += Math.max(0, standard.leastDetours - detours);
	return sum > most || standard.leastTraps === 0
		? sum
		: sum + Math.max(0, standard.leastTraps - measures.traps);
}

/** Scatters a board, and keeps each small change that does no harm, until it makes the grade. */
export function makePuzzle(seed: number, grade: Grade): Puzzle {
	const random = seededRandom(seed, grades.indexOf(grade));
	const recipe = pick(standards[grade].recipes, random);
	const measure = (puzzle: Puzzle) => new Measures(puzzle, mostPositions);
	type Draft = {readonly measures: Measures; readonly lack: number};
	let best: Draft | undefined;
	let current: Draft | undefined;
	for (let spent = 0, idle = 0; !best || (best.lack > 0 && spent < budget); idle++) {
		if (idle > mostIdleChanges) current = undefined;
		const measures = measure(
			current ? vary(current.measures.puzzle, random) : scatter(recipe, random),
		);
		const most = current?.lack ?? Number.MAX_VALUE;
		const lack = shortfall(measures, grade, most);
		spent += positionsPerBoard + measures.positions.count;
		if (lack > most) continue;
		if (lack < most) idle = 0;
		current = {measures, lack};
		if (!best || lack < best.lack) best = current;
	}

	const {lack} = best;
	const isGood = (less: Measures) =>
		cellsWith(less.puzzle, '*').length > 1 && shortfall(less, grade, lack) <= lack;
	const {puzzle} = strip(best.measures, measure, isGood);
	return {...puzzle, name: `${grade} ${seed}`};
}
