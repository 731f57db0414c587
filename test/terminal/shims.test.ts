import * as original from '@alcalzone/ansi-tokenize';
import * as fc from 'fast-check';
import originalWidth from 'string-width';
import {expect, test} from 'vitest';
import * as shim from '../../source/terminal/shims/ansi-tokenize.js';
import shimWidth from '../../source/terminal/shims/string-width.js';
import {isNarrow} from '../../source/terminal/glyphs.js';
import {styledLines} from '../helpers/styled-text.js';

const lines = fc.oneof(
	styledLines(['a', 'm', '[', ' ', '█', '→', '\u{1CD00}', '\u{1FBE6}']),
	styledLines(['a', ' ', '漢', 'e\u0301', '👩‍🚀']),
);

/** A space shows neither a text colour nor a weight, unless it is reversed or underlined. */
const isInk = code => /\[(?:[12]|3[0-8].*|9\d)m/.test(code);

const meaningOf = line =>
	original
		.styledCharsFromTokens(original.tokenize(line.replaceAll('\u001B[m', '\u001B[0m')))
		.map(({value, styles}) => [
			value,
			styles
				.map(({code}) => code)
				.filter(code => value !== ' ' || !isInk(code))
				.sort(),
		]);

test('the tokenizer shim keeps every character and style that the original finds', async () => {
	await fc.assert(
		fc.property(lines, line => {
			const characters = shim.styledCharsFromTokens(shim.tokenize(line));
			expect(characters.map(({value}) => value)).toEqual(meaningOf(line).map(([value]) => value));
			expect(meaningOf(`${shim.styledCharsToString(characters)}.`)).toEqual(meaningOf(`${line}.`));
		}),
		{seed: 1, numRuns: 500},
	);
});

test('the width shim agrees with the original', async () => {
	await fc.assert(
		fc.property(lines, line => shimWidth(line) === originalWidth(line)),
		{seed: 1, numRuns: 500},
	);
});

test('every character on the fast path is one column wide', () => {
	const all = Array.from({length: 0x1_ff_ff - 32}, (_, index) => String.fromCodePoint(index + 32));
	const narrow = all.filter(character => isNarrow(character));
	expect(narrow.length).toBeGreaterThan(500);
	expect(narrow.filter(character => originalWidth(character) !== 1)).toEqual([]);
});

test("the shim leaves out Ink's filter only where it would remove nothing", () => {
	const shows = ({value}) => !/^\p{Default_Ignorable_Code_Point}+$/u.test(value);
	const all = Array.from({length: 0x1_ff_ff - 32}, (_, index) => String.fromCodePoint(index + 32));
	expect(all.filter(value => isNarrow(value) && !shows({value}))).toEqual([]);
	const kept = shim.tokenize('a\u200Bb').filter(shows);
	expect(kept.map(({value}) => value)).toEqual(['a', 'b']);
});
