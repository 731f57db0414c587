import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {createInterface} from 'node:readline';
import {setTimeout as sleep} from 'node:timers/promises';
import {binary, environment, inTime, megabytesOf} from './program.js';
import {median, ms, report, type Row} from './report.js';

const node = (command: string[], home?: string) =>
	spawn(process.execPath, command, {env: environment(home), stdio: ['pipe', 'pipe', 'inherit']});

/** Milliseconds to a command's first output, and to its exit. */
export async function timePiped(command: string[], input = '', home?: string) {
	const startedAt = performance.now();
	const child = node(command, home);
	let first = 0;
	child.stdout.on('data', () => (first ||= performance.now() - startedAt));
	child.stdin.end(input);
	const [status] = await inTime(command.join(' '), once(child, 'close'), 60);
	if (status !== 0) throw new Error(`${command.join(' ')} ended with status ${status}`);
	return {first, whole: performance.now() - startedAt};
}

const game = (mode: string, size = '10') => [binary, '-m', mode, '-s', size, '--seed', '20417'];

async function launch(): Promise<Row> {
	const [bare, ours]: [number[], number[]] = [[], []];
	for (let round = 0; round < 31; round++) {
		bare.push((await timePiped(['-e', '0'])).whole);
		ours.push((await timePiped(game('menu'))).first);
	}

	const extra = median(ours) - median(bare);
	return {
		figure: 'Launch to first output',
		measured: `${ms(extra)} over \`node -e 0\` (${ms(median(bare))})`,
		target: '40 ms over',
		met: extra <= 40,
	};
}

async function throughput(
	figure: string,
	command: string[],
	lap: string,
	count: number,
	least = 0,
) {
	const lines = lap.split(' ');
	const input = `${lines.join('\n')}\n`.repeat(count / lines.length);
	return rateRow(figure, count, (await timePiped(command, input)).whole, least);
}

function rateRow(figure: string, count: number, milliseconds: number, least: number): Row {
	const rate = Math.round((count / milliseconds) * 1000);
	const target = least > 0 ? least.toLocaleString('en') : '';
	return {
		figure,
		measured: `${rate.toLocaleString('en')} commands a second`,
		target,
		met: rate >= least,
	};
}

/** A program that reads and parses each answer before it sends the next command. */
async function inTurns(mode: string, lap: string): Promise<Row> {
	const commands = lap.split(' ');
	const count = 40_000;
	const startedAt = performance.now();
	const child = node([...game(mode), '--json']);
	let sent = 0;
	createInterface(child.stdout).on('line', line => {
		if (sent === count || JSON.parse(line).outcome) child.stdin.end();
		else child.stdin.write(`${commands[sent++ % commands.length]}\n`);
	});
	await inTime('the answers', once(child, 'close'), 60);
	if (sent < count) throw new Error(`${mode} ended after ${sent} commands.`);
	return rateRow(
		`--json, ${mode}, 10x10, waiting for each answer`,
		count,
		performance.now() - startedAt,
		10_000,
	);
}

async function behindSlowReader(): Promise<Row> {
	const child = node(game('menu'));
	child.stdin.on('error', () => {}).write('4\n'.repeat(2_000_000));
	await sleep(2000);
	const peak = megabytesOf(child.pid!, 'VmHWM');
	child.kill('SIGKILL');
	const figure = 'Peak memory with 2,000,000 commands waiting and nobody reading';
	return {figure, measured: `${peak.toFixed(0)} MB`, target: '100 MB', met: peak < 100};
}

export async function benchPlain(): Promise<void> {
	report('Plain mode, piped', [
		await launch(),
		await throughput('menu, 10x10', game('menu'), '2 4 4 4', 400_000, 50_000),
		// A game of Pac-Cookie is soon over, so most of these walk into a wall.
		await throughput('pac-cookie, 10x10', game('pac-cookie'), 'u l u l', 400_000, 50_000),
		await throughput(
			'pac-cookie, 10x10, move and undo',
			game('pac-cookie'),
			'r undo',
			400_000,
			50_000,
		),
		await throughput('menu, 1000x1000', game('menu', '1000'), '2 4 4 4', 100),
		await throughput(
			'--json, menu, 10x10',
			[...game('menu'), '--json'],
			'2 4 4 4',
			200_000,
			50_000,
		),
		await throughput(
			'--json, pac-cookie, 10x10',
			[...game('pac-cookie'), '--json'],
			'r undo',
			200_000,
			50_000,
		),
		await inTurns('menu', '2 4 4 4'),
		await inTurns('pac-cookie', 'r undo'),
		await behindSlowReader(),
	]);
}
