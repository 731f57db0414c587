import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {stepFrom, Tile} from '../../source/engine/board.js';
import {distancesFrom, unreachable} from '../../source/engine/distances.js';
import {directions} from '../../source/engine/geometry.js';
import {generateMaze, smallestMaze} from '../../source/games/arcade/generator.js';

function expectSound(size, seed) {
	const {board, player, ghosts} = generateMaze(size, seed);
	const {width, tiles} = board;
	const walked = distancesFrom(board, [player]);
	const haunted = distancesFrom(board, [player], cell => board.tiles[cell] !== Tile.wall);
	const isWalked = cell => walked[cell] !== unreachable;
	const exits = cell => directions.filter(way => stepFrom(board, cell, way) !== undefined);
	const where = isSo => tiles.findIndex((tile, cell) => isSo(cell, tile));

	expect({
		asymmetric: where((cell, tile) => tile !== tiles[cell + width - 1 - 2 * (cell % width)]),
		cutOff: where((cell, tile) => tile !== Tile.wall && haunted[cell] === unreachable),
		deadEnd: where(cell => isWalked(cell) && exits(cell).length < 2),
		open: where(cell => [0, 1, width, width + 1].every(step => walked[cell + step] >= 0)),
	}).toEqual({asymmetric: -1, cutOff: -1, deadEnd: -1, open: -1});

	const house = tiles.filter((tile, cell) => tile !== Tile.wall && !isWalked(cell));
	expect(new Set(house)).toEqual(new Set([Tile.door, Tile.floor]));
	expect(new Set(ghosts.filter(cell => tiles[cell] === Tile.floor && !isWalked(cell))).size).toBe(
		4,
	);
	expect(where(cell => cell % width === 0 && isWalked(cell))).toBeGreaterThan(0);
	expect(tiles.filter(tile => tile === Tile.power).length).toBeGreaterThanOrEqual(4);
	expect(tiles[player]).toBe(Tile.floor);
}

test('a maze is symmetric and connected, with a house, a tunnel and no dead end', async () => {
	const size = fc.record({
		width: fc.integer({min: smallestMaze.width, max: 50}),
		height: fc.integer({min: smallestMaze.height, max: 40}),
	});
	await fc.assert(fc.property(size, fc.nat(), expectSound), {seed: 1, numRuns: 400});
});

test.each([smallestMaze, {width: 999, height: 11}, {width: 1000, height: 1000}])(
	'so is one of %j',
	size => expectSound(size, 1),
);

test('the seed decides the maze', () => {
	const maze = seed => generateMaze({width: 27, height: 19}, seed).board.tiles.join('');
	expect(maze(1)).toBe(maze(1));
	expect(new Set([1, 2, 3, 4, 5].map(maze)).size).toBe(5);
});
