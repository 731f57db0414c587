import {execFileSync} from 'node:child_process';

/** End-to-end tests run the built binary, which must not be a stale one. */
export default function build() {
	execFileSync(process.execPath, ['scripts/build.js'], {stdio: 'inherit'});
}
