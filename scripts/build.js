import {spawnSync} from 'node:child_process';
import {mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {build} from 'esbuild';
import {licenceNotices} from './licences.js';
import {requireOnce, speedUpInk} from './plugins.js';

const common = {
	bundle: true,
	platform: 'node',
	target: 'node26',
	minify: !process.env.READABLE,
	metafile: true,
	legalComments: 'none',
	logLevel: 'warning',
};

rmSync('dist', {recursive: true, force: true});
mkdirSync('dist');

const app = await build({
	...common,
	entryPoints: ['source/cli.ts'],
	outfile: 'dist/bundle.js',
	// Yoga awaits at its top level, which only this format allows. With no import or export left
	// in it, the result can be the body of a function, and so run as a script with a code cache.
	format: 'esm',
	banner: {js: '(async function (require, importMeta) {"use strict";'},
	footer: {js: '})'},
	define: {
		'import.meta': 'importMeta',
		'process.env.NODE_ENV': '"production"',
		// Yoga only asks whether it exists, but asking loads Node's whole HTTP client.
		fetch: 'undefined',
	},
	plugins: [requireOnce, speedUpInk],
});

await build({
	...common,
	entryPoints: ['source/solver/thread/solver-worker.ts'],
	outfile: 'dist/solver-worker.js',
	format: 'cjs',
});

writeFileSync('dist/licenses.md', licenceNotices(Object.keys(app.metafile.inputs)));
// CommonJS starts sooner than a module.
writeFileSync('dist/package.json', '{"type": "commonjs"}\n');
// Added here, since a checkout with CRLF would break this line.
const launcher = `#!/usr/bin/env node\n${readFileSync('scripts/launcher.cjs', 'utf8')}`;
writeFileSync('dist/cli.js', launcher, {mode: 0o755});

// The cache only saves time, so a warm-up that fails or hangs doesn't fail the build.
const home = mkdtempSync(path.join(tmpdir(), 'pac-cookie-'));
const {status} = spawnSync(process.execPath, ['scripts/warm-up.cjs'], {
	env: {HOME: home, USERPROFILE: home, LOCALAPPDATA: home, TERM: 'xterm-256color'},
	stdio: ['ignore', 'ignore', 'inherit'],
	timeout: 30_000,
	killSignal: 'SIGKILL',
});
if (status !== 0) console.warn('The warm-up did not finish, so the game may start more slowly.');
rmSync(home, {recursive: true, force: true});
