import {expect, test} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {down, enter} from '../helpers/keys.js';
import {inPty} from '../helpers/pty.js';

test('npm run minimal plays the menu game, by the list and by steering', async () => {
	const game = inPty(process.execPath, [...manifest.scripts.minimal.split(' ').slice(1), '5', '3']);
	await game.sees(/│ > [.O] [.O] [.O] [.O] +│/);
	for (const [key, shown] of [
		[down, /[❯>] Turn Left/],
		[enter, 'Facing down'],
		['4', 'Moves 1'],
		['d', /│ {3}< .*Moves 2|Moves 2[^]*│ {3}< /],
	]) {
		game.type(key);
		await game.sees(shown);
	}

	game.type('5');
	expect(await game.exited).toMatchObject({exitCode: 0});
});
