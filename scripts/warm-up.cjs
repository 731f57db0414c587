// V8 compiles a function when it first runs, and its cache holds only what was compiled. So this
// plays a little of each mode on a pretend terminal, and saves the cache as the game exits.
const {writeFileSync} = require('node:fs');
const {PassThrough} = require('node:stream');
const tty = require('node:tty');

const [up, down, enter] = ['\u001B[A', '\u001B[B', '\r'];
const newGame = `\u001B${up}${enter}`;
const keys = [
	[down, enter, 'd', 'b', 's', 'z', up, newGame],
	[down, enter, 'd', 'r', newGame],
	[down, enter, 'a', ...'........', 'q'],
].flat();

const stdin = Object.assign(new PassThrough(), {setRawMode: () => stdin});
Object.defineProperty(process, 'stdin', {value: stdin});
tty.isatty = () => true;
process.argv.push(...'--mode menu --size 20x10 --seed 1'.split(' '));

const {script, cacheFile, checksumOf} = require('../dist/cli.js');

process.on('exit', () => {
	const cache = script.createCachedData();
	const checksum = Buffer.alloc(4);
	checksum.writeUInt32LE(checksumOf(cache));
	writeFileSync(cacheFile, Buffer.concat([cache, checksum]));
});
setInterval(() => stdin.write(keys.shift() ?? 'q'), 1);
