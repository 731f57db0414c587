import {expect, test} from 'vitest';
import {drawsOctants} from '../../source/terminal/octants.js';

const answerOf = name => `\u001BP>|${name}\u001B\\`;

test.each([
	'VTE(7800)',
	'VTE(8001)',
	'kitty(0.40.0)',
	'kitty(1.0.0)',
	'foot(1.20.2-3-gabc)',
	'ghostty 1.2.0',
	'ghostty 1.10.0-main+1a2b',
])('%s draws octants', name => {
	expect(drawsOctants(answerOf(name))).toBe(true);
});

test.each([
	'VTE(7604)',
	'kitty(0.39.1)',
	'kitty(0.5.0)',
	'foot(1.9.0)',
	'ghostty 1.1.3',
	'XTerm(9999)',
	'tmux 3.5a',
	'constructor(1)',
	'',
])('%j keeps half blocks', name => {
	expect(drawsOctants(answerOf(name))).toBe(false);
});
