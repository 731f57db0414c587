import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {emptyBoard, Tile} from '../../source/engine/board.js';
import {
	add,
	cookiesOn,
	has,
	membersBetween,
	nearestMember,
	noCells,
	remove,
	sameMembers,
} from '../../source/engine/cell-set.js';
import {pointOf} from '../../source/engine/geometry.js';

const runs = {seed: 1, numRuns: 25};
const setOf = (size, cells) => cells.reduce((set, cell) => add(set, cell), noCells(size));

// Either side of each size at which the trie grows a level.
const sizes = [
	[1, 1],
	[8, 4],
	[33, 1],
	[32, 32],
	[41, 25],
	[256, 128],
	[99, 331],
	[1000, 1000],
].map(([width, height]) => ({width, height}));

test.each(sizes)('every version of a set of $width by $height agrees with a Set', async size => {
	const last = size.width * size.height - 1;
	const cell = fc.oneof(fc.nat(last), fc.nat(Math.min(last, 33)), fc.constant(last));
	const changes = fc.array(fc.tuple(fc.boolean(), cell), {maxLength: 12, size: 'max'});
	const empty = noCells(size);
	const property = fc.property(changes, list => {
		const versions = [[empty, new Set()]];
		for (const [isAdded, at] of list) {
			const [set, before] = versions.at(-1);
			const model = new Set(before);
			model[isAdded ? 'add' : 'delete'](at);
			versions.push([(isAdded ? add : remove)(set, at), model]);
		}

		for (const [set, model] of versions) {
			expect(set.count).toBe(model.size);
			expect(membersBetween(set, 0, last)).toEqual([...model].sort((a, b) => a - b));
			expect(list.map(([, at]) => has(set, at))).toEqual(list.map(([, at]) => model.has(at)));
			expect(sameMembers(set, empty)).toBe(model.size === 0);
		}
	});
	await fc.assert(property, runs);
});

test('a change that changes nothing gives the very same set', () => {
	const set = setOf(sizes[3], [31]);
	expect(add(set, 31)).toBe(set);
	expect(remove(set, 30)).toBe(set);
});

test('a range includes both of its ends', () => {
	expect(membersBetween(setOf(sizes[3], [30, 31, 32, 64, 65]), 31, 64)).toEqual([31, 32, 64]);
});

test('the cookies of a board are the plain ones and the power ones', () => {
	const board = emptyBoard({width: 5, height: 1});
	board.tiles.set([Tile.wall, Tile.cookie, Tile.floor, Tile.power, Tile.door]);
	expect(membersBetween(cookiesOn(board), 0, 4)).toEqual([1, 3]);
});

test('no member is nearer than the nearest', async () => {
	const size = {width: 41, height: 25};
	const cell = fc.nat(41 * 25 - 1);
	const property = fc.property(fc.array(cell), cell, (cells, from) => {
		const {x, y} = pointOf(size, from);
		const away = to => Math.abs(pointOf(size, to).x - x) + Math.abs(pointOf(size, to).y - y);
		const least = Math.min(...cells.map(away));
		const nearest = cells.length > 0 ? cells.filter(to => away(to) === least) : [undefined];
		expect(nearest).toContain(nearestMember(setOf(size, cells), size, from));
	});
	await fc.assert(property, {...runs, numRuns: 200});
});
