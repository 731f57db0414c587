import {accessSync, constants, lstatSync, realpathSync, statSync} from 'node:fs';
import path from 'node:path';
import {Failure} from '../failure.js';
import {causeOf} from '../files.js';
import {readRecord} from './record.js';

/**
 * Checks the file that `--record` names before the game starts, so that nobody plays for nothing.
 * Gives its real path: writing through a link must not replace the link.
 */
export function checkRecordPath(file: string): string {
	const refusal = (cause: string) => new Failure(`Can't record to ${file}: ${cause}.`);
	let target = file;
	let isBlank = true;
	try {
		if (file.endsWith('/') || file.endsWith(path.sep)) throw new Error('it names a folder');
		// A link that leads nowhere exists too, and is not ours to replace.
		if (lstatSync(file, {throwIfNoEntry: false})) {
			target = realpathSync(file);
			accessSync(target, constants.W_OK);
			const stats = statSync(target);
			isBlank = stats.isFile() && stats.size === 0;
		}

		accessSync(`${path.dirname(target)}${path.sep}`, constants.W_OK);
	} catch (error) {
		throw refusal(causeOf(error));
	}

	try {
		if (!isBlank) readRecord(target);
	} catch {
		throw refusal('it exists, and is not a record that this version can read');
	}

	return target;
}
