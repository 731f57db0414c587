import {expect, test} from 'vitest';
import {largestSeed, seededRandom} from '../../source/engine/random.js';

const numbers = (random, count, bound) => Array.from({length: count}, () => random(bound));

test('the numbers that stored games depend on stay the same', () => {
	const firstOf = (seed, stream) => numbers(seededRandom(seed, stream), 4, 1_000_000).join(' ');
	expect([firstOf(0), firstOf(1), firstOf(1, 10), firstOf(largestSeed)]).toMatchInlineSnapshot(`
		[
		  "795764 713719 514859 486173",
		  "430044 822386 589903 692894",
		  "892415 726202 935169 192257",
		  "559038 582472 189758 677671",
		]
	`);
});

test.each([
	['one stream', () => numbers(seededRandom(5), 8000, 8)],
	['neighbouring seeds', () => Array.from({length: 8000}, (_, seed) => seededRandom(seed)(8))],
	['neighbouring streams', () => Array.from({length: 8000}, (_, move) => seededRandom(5, move)(8))],
])('the numbers of %s are spread evenly below their bound', (_, draw) => {
	const counts = Array.from({length: 8}, () => 0);
	for (const number of draw()) counts[number]++;
	expect(counts).toHaveLength(8);
	for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
