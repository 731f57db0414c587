// Runs the bundle from V8's code cache, which saves compiling it at every launch.
const {engines} = require('../package.json');

const least = engines.node.replace('>=', '');
if (Number.parseInt(process.versions.node, 10) < Number(least)) {
	console.error(`pac-cookie needs Node ${least} or later, and this is ${process.version}.`);
	process.exit(1);
}

const {readFileSync} = require('node:fs');
const {join} = require('node:path');
const {pathToFileURL} = require('node:url');
const {Script} = require('node:vm');
const {crc32} = require('node:zlib');

const filename = join(__dirname, 'bundle.js');
const source = readFileSync(filename);
// A cache suits only the Node that made it. Any other compiles the bundle as usual.
const cacheFile = join(__dirname, `${process.version}-${process.platform}-${process.arch}.cache`);

/** V8 trusts a cache blindly, and knows its source only by length. So a checksum covers both. */
const checksumOf = cache => crc32(cache, crc32(source));

function readCache() {
	try {
		const file = readFileSync(cacheFile);
		const cache = file.subarray(0, -4);
		return file.readUInt32LE(cache.length) === checksumOf(cache) ? cache : undefined;
	} catch {
		return undefined;
	}
}

const script = new Script(source.toString(), {filename, cachedData: readCache()});
const run = () => script.runInThisContext()(require, {url: pathToFileURL(filename).href});
run();

// Left alone, V8 lets the garbage of frames grow the process to 200 MB. Changing a flag makes it
// refuse code caches, so this waits until the launch is over, and is no part of the warm-up.
const smallHeap = '--semi-space-growth-factor=1 --heap-growing-percent=10';
if (require.main === module)
	setTimeout(() => require('node:v8').setFlagsFromString(smallHeap), 10).unref();

// For the warm-up, which makes the cache.
module.exports = {script, run, cacheFile, checksumOf};
