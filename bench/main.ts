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

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
	if (!parts[name]) throw new Error(`No part ${name}. Use ${Object.keys(parts).join(', ')}.`);
	await parts[name]();
}
