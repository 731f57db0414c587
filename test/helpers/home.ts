import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {onTestFinished} from 'vitest';

export const binary = path.resolve('dist/cli.js');

/** Windows has no signals, job control or `ulimit`, and its console rewrites a program's bytes. */
export const isWindows = process.platform === 'win32';

/** A folder that lasts as long as the test. */
export function temporaryFolder() {
	const folder = mkdtempSync(path.join(tmpdir(), 'pac-cookie-'));
	onTestFinished(() => rmSync(folder, {recursive: true, force: true, maxRetries: 5}));
	return folder;
}

/** A bare environment, in which `home` stands in for the real home folder. */
export const environmentOf = home => ({
	PATH: process.env.PATH,
	// Node can't start on Windows without this.
	...(isWindows && {SystemRoot: process.env.SystemRoot}),
	HOME: home,
	USERPROFILE: home,
	LOCALAPPDATA: home,
	TERM: 'xterm-256color',
});

/** A command with a path in it is a list, since the path may hold spaces. */
export const wordsOf = command =>
	Array.isArray(command) ? command : command.split(' ').filter(Boolean);
