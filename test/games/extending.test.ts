import {spawnSync} from 'node:child_process';
import {cpSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {handout, handoutWin, rowsOf} from '../helpers/games.js';
import {temporaryFolder} from '../helpers/home.js';

const page = readFileSync('docs/extending.md', 'utf8');
/** A block of code belongs to the file that the paragraph above it names. */
const blocks = page.matchAll(/`(source\/games\/\S+)`[^`]*```(ts|diff)\n([^`]*)```/g);

function patched(text, diff) {
	const side = sign => diff.match(new RegExp(`(?<=^\\${sign}).*\n`, 'gm'));
	const imports = side('+').filter(line => line.startsWith('import '));
	const added = side('+').slice(imports.length);
	const removed = side('-').join('');
	expect(text).toContain(removed);
	return imports.join('') + text.replace(removed, added.join(''));
}

function followThePage() {
	const folder = temporaryFolder();
	for (const name of ['source', 'package.json', 'tsconfig.json'])
		cpSync(name, path.join(folder, name), {recursive: true});
	symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'), 'junction');
	for (const [, name, kind, code] of blocks) {
		const file = path.join(folder, name);
		writeFileSync(file, kind === 'ts' ? code : patched(readFileSync(file, 'utf8'), code));
	}

	return folder;
}

test('the ghosts of docs/extending.md compile, play, and leave old games alone', async () => {
	const folder = followThePage();
	const compiler = ['node_modules/typescript/bin/tsc', '--project', folder];
	const {stdout, status} = spawnSync(process.execPath, compiler, {encoding: 'utf8'});
	expect({stdout, status}).toEqual({stdout: '', status: 0});

	const {pacCookie: rules} = await import(path.join(folder, 'source/games/pac-cookie/index.ts'));
	const after = (setup, commands) =>
		[...commands].reduce((state, command) => rules.step(state, command).state, rules.start(setup));
	const setup = {...handout, width: 7, height: 7, slider: 1};

	const state = after(setup, 'r');
	expect(
		rowsOf(rules.transcript.report({state, events: []}, [])).filter(row => row[0] === 'H'),
	).toEqual(
		rowsOf(`
			H H H H H H H
			H   P * * * H
			H * * * * * H
			H * H L H * H
			H * H * H G H
			H * * * *   *
			H H H H H H H`),
	);

	// It is first in the list, and takes neither the Ghost's marks nor its message.
	const marks = rules.screen.marks(state).filter(({kind}) => kind === 'next');
	expect(marks.map(({ghost, cell}) => [rules.view(state).ghosts[ghost].name, cell])).toEqual([
		['Slider', 23],
		['Ghost', 26],
	]);
	expect(rules.outcome(after(setup, 'drldd')).reason).toBe('Slider ate you.');
	expect(rules.outcome(after(setup, 'rrrr')).reason).toBe('The Ghost ate you.');
	expect(rules.outcome(after(setup, rules.solver.solve(rules.start(setup)).route)).won).toBe(true);

	expect(rules.outcome(after(handout, handoutWin))).toMatchObject({won: true, result: 47});

	const {arcade} = await import(path.join(folder, 'source/games/arcade/index.ts'));
	const lastGhost = guard => {
		let game = arcade.start({mode: 'arcade', seed: 1, ...arcade.boards.usual, guard});
		// It is let out at once, and in a chase.
		game = {...game, roundTick: 60, ghosts: [game.ghosts[3].with({restsUntil: 0})]};
		while (game.phase !== 'caught' && game.tick < 60) game = arcade.step(game, 'u').state;
		return [arcade.view(game).ghosts[0].letter, game.phase];
	};

	expect(lastGhost(1)).toEqual(['G', 'caught']);
	expect(lastGhost(undefined)[0]).toBe('S');
});
