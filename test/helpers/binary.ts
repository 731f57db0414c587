import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, readdirSync} from 'node:fs';
import path from 'node:path';
import {onTestFinished} from 'vitest';
import {binary, environmentOf, temporaryFolder, wordsOf} from './home.js';

/** Where the binary keeps its games when `home` is the home folder. */
export const dataFolderOf = home =>
	path.join(
		home,
		{darwin: 'Library/Application Support/pac-cookie', win32: 'pac-cookie/Data'}[
			process.platform
		] ?? '.local/share/pac-cookie',
	);

/** Every file under a folder, by its path from there. */
export const filesIn = folder =>
	existsSync(folder)
		? readdirSync(folder, {recursive: true, withFileTypes: true})
				.filter(entry => !entry.isDirectory())
				.map(entry =>
					path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'),
				)
				.sort()
		: [];

/** Starts the built binary on pipes, with `home` as its home and its working folder. */
export function launch(command, {home = temporaryFolder(), env = {}, file = binary} = {}) {
	const child = spawn(process.execPath, [file, ...wordsOf(command)], {
		cwd: home,
		env: {...environmentOf(home), ...env},
	});
	const closed = once(child, 'close');
	onTestFinished(async () => {
		child.kill('SIGKILL');
		child.stdout.destroy();
		await closed;
	});
	// A game that is over doesn't read the rest of its input.
	child.stdin.on('error', () => {});

	const output = {stdout: '', stderr: ''};
	for (const name of ['stdout', 'stderr']) {
		child[name].setEncoding('utf8').on('data', text => (output[name] += text));
	}

	return {
		child,
		output,
		ended: closed.then(([status, signal]) => ({status: status ?? signal, ...output})),
	};
}

/** Runs the built binary to its end. Gives its `status`, `stdout` and `stderr`. */
export async function run(command, {input = '', ...options} = {}) {
	const {child, ended} = launch(command, options);
	child.stdin.end(input);
	return ended;
}

/** Input with one line for each character, or for each item of a list. */
export const typed = commands => [...commands].map(command => `${command}\n`).join('');
