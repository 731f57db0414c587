#!/usr/bin/env node
// Runs the bundle from V8's code cache, which saves compiling it at every launch.
const {existsSync, readFileSync} = require('node:fs');
const {join} = require('node:path');
const {pathToFileURL} = require('node:url');
const {Script} = require('node:vm');

const filename = join(__dirname, 'bundle.js');
// A cache suits only the Node that made it. Any other compiles the bundle as usual.
const cacheFile = join(__dirname, `${process.version}-${process.platform}-${process.arch}.cache`);
const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
const script = new Script(readFileSync(filename, 'utf8'), {filename, cachedData});
script.runInThisContext()(require, {url: pathToFileURL(filename).href});

module.exports = {script, cacheFile};
