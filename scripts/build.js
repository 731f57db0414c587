import {execFileSync} from 'node:child_process';
import {chmodSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {build} from 'esbuild';
import {licenceNotices} from './licences.js';
import {requireBuiltins, speedUpInk, speedUpMeow} from './plugins.js';

const common = {
	bundle: true,
	platform: 'node',
	target: 'node20',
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
	plugins: [requireBuiltins, speedUpInk, speedUpMeow],
});

await build({
	...common,
	entryPoints: ['source/ui/thinker-worker.ts'],
	outfile: 'dist/thinker-worker.js',
	format: 'cjs',
});

writeFileSync('dist/licenses.md', licenceNotices(Object.keys(app.metafile.inputs)));
// CommonJS starts sooner than a module.
writeFileSync('dist/package.json', '{"type": "commonjs"}\n');
copyFileSync('scripts/launcher.cjs', 'dist/cli.js');
chmodSync('dist/cli.js', 0o755);

const home = mkdtempSync(path.join(tmpdir(), 'pac-cookie-'));
try {
	const env = {PATH: process.env.PATH, HOME: home, LOCALAPPDATA: home, FORCE_COLOR: '2'};
	execFileSync(process.execPath, ['scripts/warm-up.cjs'], {
		env,
		stdio: ['ignore', 'ignore', 'inherit'],
	});
} finally {
	rmSync(home, {recursive: true, force: true});
}
