// V8 compiles a function when it first runs, and its cache holds only what was compiled. So this
// launches each mode in turn on a pretend terminal, plays a little, and then saves the cache.
const {writeFileSync} = require('node:fs');
const {PassThrough} = require('node:stream');
const tty = require('node:tty');

const [down, enter, escape] = ['\u001B[B', '\r', '\u001B'];
const launches = [
	['', [down, down, enter]],
	['--mode menu --seed 1', [enter, down, ...'dszbs']],
	['--mode pac-cookie --seed 1', [...'drz', escape + down]],
	['--level 10', [...'drz']],
	['--mode arcade --seed 1', [...'a..........']],
	['--mode arcade --seed 1 --pixels fine', [...'a..........']],
];

/** What a terminal answers when the game asks whether it has caught up. */
const answer = '\u001B[0n';

let stdin;
let keys;

function prepareLaunch() {
	const [flags, typed] = launches.shift();
	process.argv.splice(2, Infinity, ...flags.split(' ').filter(Boolean));
	stdin = Object.assign(new PassThrough(), {setRawMode: () => stdin});
	keys = typed;
}

Object.defineProperty(process, 'stdin', {get: () => stdin});
tty.isatty = () => true;
// Each launch adds its own listeners.
for (const emitter of [process, process.stdout]) emitter.setMaxListeners(0);
prepareLaunch();
const {script, run, cacheFile, checksumOf} = require('../dist/cli.js');

const {exit} = process;
process.exit = () => {
	if (launches.length > 0) {
		prepareLaunch();
		return run();
	}

	const cache = script.createCachedData();
	const checksum = Buffer.alloc(4);
	checksum.writeUInt32LE(checksumOf(cache));
	writeFileSync(cacheFile, Buffer.concat([cache, checksum]));
	exit();
};

setInterval(
	() => stdin.listenerCount('data') > 0 && stdin.write((keys.shift() ?? 'q') + answer),
	4,
);
