import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {onTestFinished} from 'vitest';

export const binary = path.resolve('dist/cli.js');

/** A folder that lasts as long as the test. */
export function temporaryFolder() {
	const folder = mkdtempSync(path.join(tmpdir(), 'pac-cookie-'));
	onTestFinished(() => rmSync(folder, {recursive: true, force: true, maxRetries: 5}));
	return folder;
}

/** A bare environment, in which `home` stands in for the real home folder. */
export const environmentOf = home => ({
	PATH: process.env.PATH,
	HOME: home,
	LOCALAPPDATA: home,
	TERM: 'xterm-256color',
});
