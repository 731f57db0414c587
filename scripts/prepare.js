import {execSync} from 'node:child_process';
import {existsSync} from 'node:fs';

// A global install from git leaves out the dev dependencies, which the build needs.
if (!existsSync('node_modules/esbuild')) {
	execSync('npm ci --global=false --prefix=. --include=dev --ignore-scripts', {stdio: 'inherit'});
}

await import('./build.js');
