import {spawnSync} from 'node:child_process';
import {benchArcadeBot} from './arcade-bot.js';
import {benchArcade, benchLongArcade} from './arcade.js';
import {benchPlain} from './plain.js';
import {benchReview} from './review.js';
import {benchKeys, benchLaunch, benchResources} from './screen.js';
import {benchSolver} from './solver.js';
import {benchStorage} from './storage.js';

const parts: Record<string, () => Promise<void>> = {
	launch: benchLaunch,
	keys: benchKeys,
	resources: benchResources,
	plain: benchPlain,
	storage: benchStorage,
	arcade: benchArcade,
	long: benchLongArcade,
	bot: benchArcadeBot,
	review: benchReview,
	solver: benchSolver,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
for (const name of asked) {
	if (!parts[name]) throw new Error(`No part ${name}. Use ${Object.keys(parts).join(', ')}.`);
	// Each part gets a process of its own, since V8 runs the solver slower after other games.
	const alone = [...process.execArgv, process.argv[1]!, name];
	if (asked.length === 1) await parts[name]();
	else if (spawnSync(process.execPath, alone, {stdio: 'inherit'}).status !== 0)
		process.exitCode = 1;
}
