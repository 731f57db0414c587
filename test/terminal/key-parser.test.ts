import {once} from 'node:events';
import {setImmediate} from 'node:timers/promises';
import * as fc from 'fast-check';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {parseKeys} from '../../source/terminal/key-parser.js';
import {controlC, enter, escape, up} from '../helpers/keys.js';

const escapeKey = '\u001B[27u';
const other = '\uFFFD';
const pasted = text => `${escape}[200~${Buffer.from(text).toString('latin1')}${escape}[201~`;
const pause = Symbol('a long pause');

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function keysFrom(...reads) {
	const keys = [];
	const read = parseKeys(
		batch => keys.push(...batch),
		() => {},
	);
	for (const chunk of [...reads, pause]) {
		if (chunk === pause) vi.runAllTimers();
		else read(chunk);
	}

	return keys;
}

test.each([
	['capitals', ['WaQ'], ['w', 'a', 'q']],
	['both forms of an arrow', [`${up}${escape}OA`], [up, up]],
	['Enter before raw mode, and on the keypad', [`\n${escape}OM`], [enter, enter]],
	['CRLF as one Enter', ['\r\n'], [enter]],
	[
		'arrows with Shift, Ctrl and NumLock',
		[['[1;2A', '[1;5A', '[1;129A', 'O5A', '[a'].map(tail => escape + tail).join('')],
		Array(5).fill(up),
	],
	[
		"the keypad's digits in application mode",
		[`${escape}Op${escape}Ot${escape}Oy`],
		['0', '4', '9'],
	],
	['a Cyrillic letter as one key', [Buffer.from('ц').toString('latin1')], [other]],
	[
		'function and control keys as keys with no name',
		[['OP', '[[B', '[29;5~', '[3~'].map(tail => escape + tail).join(''), '\u0004'],
		Array(5).fill(other),
	],
	['Esc alone', [escape], [escapeKey]],
	['Esc and then a key', [`${escape}4`], [escapeKey, '4']],
	['Esc and then an arrow', [escape + up], [escapeKey, up]],
	['an arrow whose tail is very late', [escape, pause, '[A'], [escapeKey, up]],
	['a sequence that never ends', [`${escape}[1;`, pause, 'd'], ['d']],
	['Ctrl+C inside a reply', [`${escape}]11;dd${controlC}`], [controlC]],
	['a long reply in pieces', [`${escape}]52;${'d'.repeat(99)}`, 'd'.repeat(99), '\u0007s'], ['s']],
	['a paste as one input', [`d${pasted('our road')}s`], ['d', pasted('our road'), 's']],
	[
		'a paste without its control codes',
		[pasted(`\n é${controlC}${escape}[A\r\n`)],
		[`${escape}[200~é [A${escape}[201~`],
	],
	[
		'the start of a long paste',
		pasted('d'.repeat(99_999)).match(/.{1,4093}/g),
		[pasted('d'.repeat(64))],
	],
	['a paste whose end is lost', [`${escape}[200~dd`, pause, 's'], [pasted('dd'), 's']],
	[
		'a sentence with no marks as a paste',
		[`${escape}[0nour road trip: dr`, `i${escape}[0nve`, pause, 'd'],
		[pasted('our road trip: drive'), 'd'],
	],
	['a burst of steering as keys', ['wasdzywasdzy'], [...'wasdzywasdzy']],
])('reads %s', (_, reads, keys) => {
	expect(keysFrom(...reads)).toEqual(keys);
});

test('reports between keys and pastes leave just those, however the reads fall', async () => {
	const reports = ['[I', '[<0;14;5M', '[M 45', '[24;80R', '[<64;9;9M', '[?1;2$y']
		.map(tail => escape + tail)
		.concat(`${escape}]11;rgb:dd/44\u0007`, `${escape}P>|sad${escape}\\`);
	const keys = [up, enter, 'd', '4', '?', ' ', controlC, pasted('dd 4')];
	const cuts = fc.iterator(fc.integer({min: 1, max: 6}));
	await fc.assert(
		fc.property(fc.array(fc.constantFrom(...keys, ...reports)), cuts, (sent, lengths) => {
			const reads = [];
			for (let rest = sent.join(''); rest !== ''; rest = rest.slice(reads.at(-1).length)) {
				reads.push(rest.slice(0, lengths.next().value));
			}

			expect(keysFrom(...reads)).toEqual(sent.filter(each => keys.includes(each)));
		}),
		{seed: 1, numRuns: 1000},
	);
});

test('the rest of a report that came while the program was busy is not read as keys', async () => {
	vi.useRealTimers();
	const keys = [];
	const read = parseKeys(
		batch => keys.push(...batch),
		() => {},
	);
	// Like a terminal's bytes, a message waits until the timers that are due have run.
	const {port1, port2} = new MessageChannel();
	port2.once('message', read);
	await setImmediate();
	read(escape);
	port1.postMessage(`P>|xterm(345)${escape}\\d`);
	const busyUntil = performance.now() + 100;
	while (performance.now() < busyUntil);

	await once(port2, 'message');
	port1.close();
	expect(keys).toEqual(['d']);
});
