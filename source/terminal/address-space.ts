import {existsSync, readFileSync} from 'node:fs';
import {Failure} from '../failure.js';

const limits = '/proc/self/limits';

/** Node reserves addresses for Ink's layout engine and for each thread: near 5 GB, on two cores. */
const leastGigabytes = 8;

/** With too few addresses Node aborts, perhaps in the middle of a game, so this asks first. */
export function checkAddressSpace(): void {
	const text = existsSync(limits) ? readFileSync(limits, 'utf8') : '';
	if (Number(/^Max address space +(\d+)/m.exec(text)?.[1]) < leastGigabytes * 1e9) {
		throw new Failure(
			`The full screen needs \`ulimit -v\` to allow ${leastGigabytes} GB. Raise it, or play with --plain.`,
		);
	}
}
