// Looks for puzzles that use a chapter's idea, and prints each as a line of JSON. See docs/puzzles.md.
import {parseArgs} from 'node:util';
import {type Random, seededRandom} from '../source/engine/random.js';
import type {Puzzle} from '../source/engine/setup.js';
import {cellsWith} from '../source/games/puzzle/board.js';
import {
	isOpen,
	lessDecorated,
	type Recipe,
	scatter,
	strip,
	vary,
} from '../source/games/puzzle/edits.js';
import {Measures} from '../source/games/puzzle/measures.js';
import {writePuzzle} from '../source/games/puzzle/text.js';
import {type Idea, ideasIn, sealedIn} from './level-ideas.js';

const {values} = parseArgs({
	options: {
		size: {type: 'string', default: '7x7'},
		ghosts: {type: 'string', default: 'S'},
		cookies: {type: 'string', default: '3'},
		spare: {type: 'string', default: '0'},
		ideas: {type: 'string', default: ''},
		par: {type: 'string', default: '24'},
		bits: {type: 'string', default: '12'},
		tries: {type: 'string', default: '1500'},
		seed: {type: 'string', default: '1'},
		count: {type: 'string', default: '1'},
	},
});
const [width, height] = values.size.split('x').map(Number) as [number, number];
const recipe: Recipe = {
	width,
	height,
	ghosts: values.ghosts,
	cookies: Number(values.cookies),
	spare: Number(values.spare),
};
/** An idea that is named twice must come up twice. */
const wanted = values.ideas.split(',').filter(Boolean) as Idea[];
const leastSealed = wanted.filter(idea => idea === 'sealed').length;

/** It keeps hints instant, and the test of the levels quick. */
const mostPositions = 12_000;
const rounds = 2;
const pieceWorth = 2.5;
const curiosity = 0.25;

const measure = (puzzle: Puzzle) => new Measures(puzzle, mostPositions);

/** A naive player who also tries other steps wins once in 2 to the power of this many games. */
const bitsOf = ({player}: Measures) => -Math.log2(player.chance(curiosity));

/** Higher is better. The answer is rough for a puzzle that is worth less than `least`. */
function worthOf(measures: Measures, least = -Infinity): number {
	const {puzzle} = measures;
	if (!isOpen(puzzle) || sealedIn(puzzle) < leastSealed) return -Infinity;
	const mostBits = Number(values.bits);
	const most = mostBits + 3 - (mostBits > 6 ? 6 * measures.naiveChance : 0);
	if (most < least || measures.par === 0) return -Infinity;

	const {route, routes} = measures.proof;
	const ideas = ideasIn(puzzle, route);
	const missing = wanted.filter(idea => ideas[idea]-- <= 0).length;
	// Stepping to and fro is dull, however hard it is to see.
	const dithers = route.match(/(?=udu|dud|lrl|rlr|uudduu|dduudd|llrrll|rrllrr)/g)?.length ?? 0;
	const bound =
		most -
		5 * missing -
		0.7 * dithers -
		1.2 * Math.log2(routes) -
		0.8 * Math.max(0, route.length - Number(values.par)) -
		0.05 * cellsWith(puzzle, 'H').length;
	if (bound < least || !measures.positions.findAll(mostPositions)) return -Infinity;
	let worth = bound - Math.abs(mostBits - bitsOf(measures));
	if (worth >= least) worth -= 0.6 * Math.max(0, mostBits / 3 - measures.traps);

	// Each ghost and cookie of the recipe should be there, and make a difference.
	const pieces = cellsWith(puzzle, 'GS*');
	worth -= pieceWorth * (recipe.ghosts.length + recipe.cookies - pieces.length);
	for (const cell of pieces) {
		if (worth >= least && lessDecorated(measures, cell, measure)) worth -= pieceWorth;
	}

	return worth;
}

/** Keeps each small change that helps, and at first some that hurt, to get out of dead ends. */
function improve(start: Measures, tries: number, random: Random): Measures {
	let current = {measures: start, worth: worthOf(start)};
	let best = current;
	for (let left = tries; left > 0; left--) {
		const once = vary(current.measures.puzzle, random);
		const measures = measure(random(3) === 0 ? vary(once, random) : once);
		const least = current.worth + (0.2 + left / tries) * Math.log((1 + random(1000)) / 1000);
		const worth = worthOf(measures, least);
		if (worth >= least) current = {measures, worth};
		if (worth > best.worth) best = current;
	}

	return best.measures;
}

function find(seed: number): Measures {
	const random = seededRandom(seed);
	let measures: Measures;
	do measures = measure(scatter(recipe, random));
	while (worthOf(measures) === -Infinity);

	const found = [];
	for (let round = 0; round < rounds; round++) {
		const improved = improve(measures, Number(values.tries) / rounds, random);
		const stripped = strip(improved, measure);
		found.push({stripped, worth: worthOf(stripped)});
		measures = improved;
	}

	return found.sort((a, b) => b.worth - a.worth)[0]!.stripped;
}

for (let index = 0; index < Number(values.count); index++) {
	const found = find(Number(values.seed) + index);
	const {puzzle, par, proof, naiveChance, detours, traps} = found;
	const {route, routes} = proof;
	const facts = {par, route, routes, naiveChance, detours, traps, bits: bitsOf(found)};
	console.log(JSON.stringify({text: writePuzzle(puzzle), ...facts, ...ideasIn(puzzle, route)}));
}
