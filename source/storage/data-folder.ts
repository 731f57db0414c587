import {isAbsolute} from 'node:path';
import manifest from '../../package.json' with {type: 'json'};
import {Failure} from '../failure.js';

/** Where this user's games are kept. */
export async function dataFolder(): Promise<string> {
	// An empty or relative path would scatter games under whichever folder is current.
	for (const name of ['HOME', 'XDG_DATA_HOME', 'LOCALAPPDATA']) {
		if (!isAbsolute(process.env[name] ?? '')) delete process.env[name];
	}

	// It looks up the home folder as it loads, and throws if the user has none.
	const {default: envPaths} = await import('env-paths').catch(() => {
		throw new Failure("Can't find your home folder. Set HOME.");
	});
	return envPaths(manifest.name, {suffix: ''}).data;
}
