import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {help} from '../../source/cli/help.js';

const readme = readFileSync('readme.md', 'utf8').replaceAll('\r', '');
const linesOf = text =>
	text
		.split('\n')
		.map(line => line.trim())
		.filter(Boolean);

test('the readme gives the same commands and flags as --help', () => {
	const [, usage, options] = /Usage\n(.*?)\n\nOptions\n(.*?)\n\n/s.exec(help);
	const [, block] = /## Command line\n\n```\n(.*?)```/s.exec(readme);
	expect(linesOf(block)).toEqual(linesOf(`${usage}\n${options}`));
});

test('the readme links to every page of the docs, and to nothing that is missing', () => {
	const links = [...readme.matchAll(/]\((?!https:)([^#)]+)/g)].map(([, link]) => link);
	expect(links.filter(link => !existsSync(link))).toEqual([]);
	expect(links).toEqual(expect.arrayContaining(readdirSync('docs').map(page => `docs/${page}`)));
});
