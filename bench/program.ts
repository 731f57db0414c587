import {mkdtempSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {type IPty, spawn} from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const binary = 'dist/cli.js';

const homes = mkdtempSync(path.join(tmpdir(), 'pac-cookie-'));
process.on('exit', () => rmSync(homes, {recursive: true, force: true}));

export const newHome = () => mkdtempSync(path.join(homes, 'home-'));

export const environment = (home = newHome()) => ({
	PATH: process.env.PATH!,
	HOME: home,
	XDG_DATA_HOME: home,
	TERM: 'xterm-256color',
});

/** Fails a wait that takes too long, so that the bench never hangs. */
export async function inTime<Value>(
	what: string,
	wait: Promise<Value>,
	seconds = 30,
): Promise<Value> {
	let timer: NodeJS.Timeout | undefined;
	const late = new Promise<never>((_, reject) => {
		timer = setTimeout(() => reject(new Error(`Waited ${seconds} s for ${what}.`)), seconds * 1000);
	});
	return Promise.race([wait, late]).finally(() => clearTimeout(timer));
}

/** A figure of a process's memory from Linux's /proc: its size now, or its peak. */
export function megabytesOf(pid: number, figure: 'VmRSS' | 'VmHWM'): number {
	const status = readFileSync(`/proc/${pid}/status`, 'utf8');
	return (Number(new RegExp(`${figure}:\\s*(\\d+)`).exec(status)![1]) * 1024) / 1e6;
}

/** What a terminal that draws octants calls itself. */
export const octantTerminal = 'VTE(8001)';

export type Paint = {milliseconds: number; bytes: number};

/** A Node program in a pty. Memory and CPU time are read from Linux's /proc. */
export class Program {
	onOutput: (text: string) => void = () => {};
	/** Gets all the output, whatever is being timed. */
	mirror?: (text: string) => void;

	readonly #pty: IPty;
	readonly #startedAt = performance.now();
	readonly #exited: Promise<unknown>;

	/** With no `terminalName`, the terminal doesn't say what it is, and so gets half blocks. */
	constructor(command: string[], window: string, home?: string, terminalName?: string) {
		const [cols, rows] = window.split('x').map(Number);
		this.#pty = spawn(process.execPath, command, {cols, rows, env: environment(home)});
		this.#pty.onData(text => {
			// As a real terminal does.
			if (terminalName && text.includes('\u001B[>0q'))
				this.type(`\u001BP>|${terminalName}\u001B\\`);
			for (const _ of text.matchAll(/\x1B\[5n/g)) this.type('\u001B[0n');
			this.onOutput(text);
			this.mirror?.(text);
		});
		this.#exited = new Promise(resolve => this.#pty.onExit(resolve));
	}

	type(keys: string): void {
		this.#pty.write(keys);
	}

	/** Milliseconds from the launch until the first frame's last line, the key hints, is written. */
	async firstFrame(awaited = /exit/): Promise<number> {
		let output = '';
		const drawn = new Promise<void>(resolve => {
			this.onOutput = text => awaited.test((output += text)) && resolve();
		});
		await inTime(`a first frame with ${awaited}`, drawn);
		this.onOutput = () => {};
		return performance.now() - this.#startedAt;
	}

	/** Times a key to the last byte of its frame, then rests as long as a held key would. */
	async press(keys: string, rest = 35): Promise<Paint> {
		const paint = {milliseconds: 0, bytes: 0};
		const pressedAt = performance.now();
		await new Promise((resolve, reject) => {
			let quiet = setTimeout(() => reject(new Error(`Nothing was painted for ${keys}.`)), 10_000);
			this.onOutput = text => {
				const elapsed = performance.now() - pressedAt;
				// After a gap it is another frame, such as the one that brings par.
				if (paint.bytes > 0 && elapsed - paint.milliseconds > 8) return;
				paint.milliseconds = elapsed;
				paint.bytes += Buffer.byteLength(text);
				clearTimeout(quiet);
				if (rest === 0) resolve(undefined);
				else quiet = setTimeout(resolve, rest);
			};
			this.type(keys);
		});
		return {...paint};
	}

	get peakMegabytes(): number {
		return megabytesOf(this.#pty.pid, 'VmHWM');
	}

	get megabytes(): number {
		return megabytesOf(this.#pty.pid, 'VmRSS');
	}

	/** The share of one core that all its threads use over some milliseconds. */
	async cpuShare(milliseconds: number): Promise<number> {
		const tasks = `/proc/${this.#pty.pid}/task`;
		const nanoseconds = () =>
			readdirSync(tasks)
				.map(task => Number.parseInt(readFileSync(`${tasks}/${task}/schedstat`, 'utf8'), 10))
				.reduce((sum, each) => sum + each);
		const before = nanoseconds();
		await sleep(milliseconds);
		return (nanoseconds() - before) / 1e6 / milliseconds;
	}

	async stop(): Promise<void> {
		this.#pty.kill('SIGKILL');
		await inTime('the program to end', this.#exited);
	}
}

/** What a program shows. It writes only changed cells, so they are read back through an emulator. */
export class Screen {
	readonly #terminal: xterm.Terminal;

	constructor(
		private readonly program: Program,
		window: string,
	) {
		const [cols, rows] = window.split('x').map(Number);
		this.#terminal = new xterm.Terminal({cols, rows, allowProposedApi: true});
		program.mirror = text => this.#terminal.write(text);
	}

	get text(): string {
		const {rows, buffer} = this.#terminal;
		return Array.from({length: rows}, (_, y) => buffer.active.getLine(y)!.translateToString()).join(
			'\n',
		);
	}

	/** Milliseconds from some keys until the screen matches. */
	async timeUntil(keys: string, awaited: RegExp): Promise<number> {
		const pressedAt = performance.now();
		const shown = new Promise<void>(resolve => {
			const listener = this.#terminal.onWriteParsed(() => {
				if (!awaited.test(this.text)) return;
				listener.dispose();
				resolve();
			});
		});
		this.program.type(keys);
		await inTime(String(awaited), shown);
		return performance.now() - pressedAt;
	}

	/** Moves down a list until an item is highlighted. */
	async highlight(label: string): Promise<void> {
		for (let presses = 0; !this.text.includes(`› ${label}`); presses++) {
			if (presses === 20) throw new Error(`No ${label} in:\n${this.text}`);
			await this.program.press('\u001B[B', 60);
		}
	}
}

/** Launches each command in turn, several times over, so that all meet the same noise. */
export async function launchTimes(
	launches: Array<() => Program>,
	rounds = 11,
): Promise<number[][]> {
	const times = launches.map((): number[] => []);
	for (let round = 0; round < rounds; round++) {
		for (const [index, launch] of launches.entries()) {
			const program = launch();
			times[index]!.push(await program.firstFrame());
			await program.stop();
		}
	}

	return times;
}
