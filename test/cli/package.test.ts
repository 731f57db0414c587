import {execFileSync, execSync} from 'node:child_process';
import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {filesIn, run, typed} from '../helpers/binary.js';
import {handoutWin} from '../helpers/games.js';
import {environmentOf, temporaryFolder} from '../helpers/home.js';

/** Some versions of npm run `prepare` regardless, which would rebuild dist under other tests. */
function copyWithoutScripts() {
	const copy = temporaryFolder();
	const filter = file => !['node_modules', '.git'].includes(path.basename(file));
	cpSync('.', copy, {recursive: true, filter});
	writeFileSync(path.join(copy, 'package.json'), JSON.stringify({...manifest, scripts: {}}));
	return copy;
}

test('the tarball holds only the build and its papers, and plays with no node_modules', async () => {
	const folder = temporaryFolder();
	const env = {...environmentOf(temporaryFolder()), npm_config_pack_destination: folder};
	// Through a shell, since on Windows npm is a script.
	execSync('npm pack --ignore-scripts --offline --no-update-notifier --silent', {
		env,
		cwd: copyWithoutScripts(),
	});
	execFileSync('tar', ['-xzf', filesIn(folder)[0]], {cwd: folder});

	const unpacked = path.join(folder, 'package');
	const files = filesIn(unpacked);
	expect(files).toEqual(expect.arrayContaining(['license', 'dist/solver-worker.js']));
	expect(
		files.filter(file => !/^(dist\/[^/]+|package\.json|readme\.md|license)$/.test(file)),
	).toEqual([]);

	const {bin, dependencies} = JSON.parse(readFileSync(path.join(unpacked, 'package.json'), 'utf8'));
	expect(dependencies).toBeUndefined();
	const file = path.join(unpacked, bin['pac-cookie']);
	expect(
		await run('-m cookie --spooky 0 --seed 10567861', {file, input: typed(handoutWin)}),
	).toEqual({status: 0, stdout: expect.stringContaining('You win!'), stderr: ''});
});
