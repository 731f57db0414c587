import {cpSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {run} from '../helpers/binary.js';
import {temporaryFolder} from '../helpers/home.js';
import {eventually, inPty} from '../helpers/pty.js';

/** A copy of the build that a test may damage. */
function install() {
	const folder = temporaryFolder();
	for (const name of ['dist', 'package.json'])
		cpSync(name, path.join(folder, name), {recursive: true});
	const inDist = name => path.join(folder, 'dist', name);
	const cache = inDist(readdirSync('dist').find(name => name.endsWith('.cache')));
	return {inDist, cache, file: inDist('cli.js')};
}

function preloading(code) {
	const home = temporaryFolder();
	writeFileSync(path.join(home, 'first.cjs'), code);
	return {home, env: {NODE_OPTIONS: `-r ${JSON.stringify(path.join(home, 'first.cjs'))}`}};
}

test('the code cache is used', async () => {
	const report =
		"process.on('exit', () => console.error(process.mainModule.exports.script.cachedDataRejected));";
	expect(await run('-v', preloading(report))).toMatchObject({stderr: 'false\n'});
});

test('a code cache with a block of zeros in it is passed over', async () => {
	const {cache, file} = install();
	const bytes = readFileSync(cache);
	writeFileSync(cache, bytes.fill(0, bytes.length - 400_000, bytes.length - 300_000));
	expect(await run('-v', {file})).toEqual({status: 0, stdout: `${manifest.version}\n`, stderr: ''});
});

test('an edit to the bundle that keeps its length takes effect', async () => {
	const {inDist, file} = install();
	const bundle = inDist('bundle.js');
	writeFileSync(bundle, readFileSync(bundle, 'utf8').replace('Turn Left', 'Turn Lift'));
	expect((await run('--seed 1', {file})).stdout).toContain('2: Turn Lift');
});

test.each(['20.20.2', '24.9.0'])(
	'Node %s gets one line that names the version needed',
	async node => {
		const old = preloading(`Object.defineProperty(process.versions, 'node', {value: '${node}'});`);
		const stderr = expect.stringMatching(/^pac-cookie needs Node 26 or later.*\n$/);
		expect(await run('', old)).toEqual({status: 1, stdout: '', stderr});
	},
);

test("a solver that can't start says so, and costs the player nothing", async () => {
	const {inDist, file} = install();
	rmSync(inDist('solver-worker.js'));
	const game = inPty(process.execPath, [file, '--seed', '1']);
	await game.sees(/Par +failed/);
	game.type('t');
	await game.sees('The solver failed.');
	expect(game.screen()).not.toMatch(/assisted|No win/);
});

test('npm run dev plays from source, with par and hints', async () => {
	const game = inPty(process.execPath, [
		...manifest.scripts.dev.split(' ').slice(1),
		'--seed',
		'1',
	]);
	await game.sees(/Par +\d/);
	game.type('t');
	await eventually(game.screen).toContain('Hint:');
});

test('every library in the bundle has its terms and notices beside it', () => {
	const sections = readFileSync('dist/licenses.md', 'utf8')
		.split(/^## (?=\S+ \d)/m)
		.slice(1);
	expect(sections.filter(text => !/permission/i.test(text))).toEqual([]);
	const sectionOf = name => sections.find(text => text.startsWith(`${name} `));
	expect(sectionOf('yoga-layout')).toContain('Meta Platforms');
	expect(sectionOf('es-toolkit')).toContain(
		readFileSync('node_modules/es-toolkit/NOTICE', 'utf8').trim(),
	);
});

test('the first line of the binary has no carriage return, whatever the checkout has', () => {
	expect(readFileSync('dist/cli.js', 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
	expect(readFileSync('scripts/launcher.cjs', 'utf8')).not.toContain('#!');
});
