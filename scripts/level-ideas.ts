import {has} from '../source/engine/cell-set.js';
import type {Command} from '../source/engine/commands.js';
import {distancesFrom, unreachable} from '../source/engine/distances.js';
import {pointOf, squaredDistance} from '../source/engine/geometry.js';
import type {Puzzle} from '../source/engine/setup.js';
import {step} from '../source/games/pac-cookie/game.js';
import {isPatrol, movesPerJump} from '../source/games/pac-cookie/ghosts.js';
import {cellsWith, startPuzzle} from '../source/games/puzzle/board.js';

const none = {
	/** The player steps next to a Spooky that rests. */
	slip: 0,
	/** The player turns back with nothing eaten, only to move a ghost. */
	feint: 0,
	/** A cookie that the player can't reach. */
	sealed: 0,
	/** Spooky eats a cookie. */
	feed: 0,
	/** The Ghost eats a cookie. */
	sweep: 0,
	/** The player eats a cookie at most three moves before the Ghost would. */
	race: 0,
	/** The Ghost jumps, and lands on a cookie, on Spooky or next to the player. */
	landing: 0,
	/** The Ghost returns from the top left corner. */
	return: 0,
	/** Another ghost keeps Spooky from the step that it wants. */
	block: 0,
	/** The Ghost drives Spooky off its cell on a move when it would rest. */
	shove: 0,
};
export type Idea = keyof typeof none;

export function sealedIn(puzzle: Puzzle): number {
	const {board, player} = startPuzzle(puzzle);
	const distances = distancesFrom(board, [player.cell]);
	return cellsWith(puzzle, '*').filter(cell => distances[cell] === unreachable).length;
}

/** How often a route uses each of the ideas that the chapters teach. */
export function ideasIn(puzzle: Puzzle, route: string): Record<Idea, number> {
	const ideas = {...none, sealed: sealedIn(puzzle)};
	const states = [startPuzzle(puzzle)];
	for (const command of route) states.push(step(states.at(-1)!, command as Command).state);
	const {board} = states[0]!;

	for (let move = 1; move < states.length; move++) {
		const [earlier, before, {player, ghosts, score}] = [
			states[move - 2],
			states[move - 1]!,
			states[move]!,
		];
		if (earlier?.player.cell === player.cell && earlier.score === score) ideas.feint++;
		for (const [index, ghost] of ghosts.entries()) {
			const was = before.ghosts[index]!;
			const eats = has(before.cookies, ghost.cell);
			const isNear = squaredDistance(pointOf(board, ghost.cell), pointOf(board, player.cell)) === 1;
			if (isPatrol(ghost)) {
				const soon = states.slice(move, move + 4).map(each => each.ghosts[index]!.cell);
				const hits =
					eats || isNear || before.ghosts.some(each => each !== was && each.cell === ghost.cell);
				if (eats) ideas.sweep++;
				if (score > before.score && soon.includes(player.cell)) ideas.race++;
				if (move % movesPerJump === 0) ideas.landing += Number(hits);
				else if (ghost.cell > was.cell) ideas.return++;
				continue;
			}

			if (eats) ideas.feed++;
			const alone = was.nextCell({board, seed: 0, move, player, ghosts: []});
			if (ghost.cell !== alone) ideas[move % 2 === 0 ? 'block' : 'shove']++;
			else if (isNear && ghost.cell === was.cell) ideas.slip++;
		}
	}

	return ideas;
}
