import {spawn} from '@lydell/node-pty';
import {expect, onTestFinished} from 'vitest';
import {binary, environmentOf, isWindows, temporaryFolder, wordsOf} from './home.js';
import {emulator} from './terminal.js';

export const eventually = read => expect.poll(read, {interval: 5, timeout: 30_000});

/** Runs a program in a real pty, with an emulated terminal on the other end. */
export function inPty(file, words, {size = [80, 24], home = temporaryFolder(), env = {}} = {}) {
	const [cols, rows] = size;
	const view = emulator(cols, rows);
	const environment = {...environmentOf(home), ...env};
	const pty = spawn(file, words, {cols, rows, env: environment, name: environment.TERM});
	const exited = new Promise(resolve => pty.onExit(resolve)).then(async status => {
		await view.write('');
		return status;
	});
	onTestFinished(async () => {
		pty.kill(isWindows ? undefined : 'SIGKILL');
		await exited;
	});

	const program = {
		...view,
		pty,
		home,
		exited,
		/** Every byte so far. */
		output: '',
		answers: 0,
		holdsAnswers: false,
		type: (...keys) => pty.write(keys.join('')),
		sees: async expected => eventually(view.screen).toMatch(expected),
		resize(columns, rows) {
			view.terminal.resize(columns, rows);
			pty.resize(columns, rows);
		},
	};
	// The emulator answers the program's questions, as a real terminal does.
	view.terminal.onData(answer => {
		if (program.holdsAnswers) return;
		program.answers++;
		pty.write(answer);
	});
	pty.onData(bytes => {
		program.output += bytes;
		void view.write(bytes);
	});
	return program;
}

export const launch = (words, options) =>
	inPty(process.execPath, [binary, ...wordsOf(words)], options);

/** An interactive shell with job control, in which `pac-cookie` is the built binary. */
export async function openShell(options = {}) {
	const env = {PS1: 'ready> ', GAME: binary, HISTFILE: '/dev/null', ...options.env};
	const shell = inPty('bash', ['--norc', '--noprofile', '-i'], {...options, env});
	await shell.sees('ready>');
	return shell;
}
