import {test} from 'vitest';
import {dataFolderOf} from '../helpers/binary.js';
import {gameOf} from '../helpers/games.js';
import {temporaryFolder} from '../helpers/home.js';
import {launch} from '../helpers/pty.js';
import {fill} from '../helpers/store.js';

test('a long game on the largest board still gets hints', async () => {
	const home = temporaryFolder();
	// Down and up the columns, where checkpoints share the least.
	const log = `${'d'.repeat(999)}r${'u'.repeat(999)}r`.repeat(200);
	const setup = {mode: 'menu', width: 1000, height: 1000, seed: 1};
	fill(dataFolderOf(home), [gameOf(setup, log)]);

	const game = launch('resume', {home});
	await game.sees(/Cookies +\d+ │[^]*Play on/);
	game.type('t');
	await game.sees('Hint:');
});
