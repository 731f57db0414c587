import {afterEach, expect, test, vi} from 'vitest';
import {readRequest} from '../../source/cli/request.js';
import {printSolution} from '../../source/cli/solve.js';
import {modes} from '../../source/games/index.js';
import {emulator} from '../helpers/terminal.js';

afterEach(() => {
	vi.restoreAllMocks();
	vi.unstubAllGlobals();
});

/** Runs `solve` on a search that fails, and that reports its progress once every `pace` ms. */
async function search({verdict = 'unknown', pace = 0, isTTY = true}) {
	let now = 0;
	const writes = [];
	vi.stubGlobal('performance', {now: () => now});
	vi.spyOn(process, 'stderr', 'get').mockReturnValue({isTTY, write: text => writes.push(text)});
	vi.spyOn(modes.menu.solver, 'solve').mockImplementation((_, onProgress) => {
		for (const progress of [0.5, 1, 0.05]) {
			now += pace;
			onProgress?.(progress);
		}

		return {verdict, route: 'r'};
	});
	const failure = await printSolution(readRequest(['solve', '--seed', '1'])).catch(error => error);
	vi.restoreAllMocks();
	vi.unstubAllGlobals();
	return {failure, writes};
}

test.each([
	['impossible', 'This game is impossible to win.'],
	['unknown', 'No win was found for this game.'],
	['partial', 'This board is too large to solve whole.'],
])('the verdict %s is a failure with its own words', async (verdict, message) => {
	expect(await search({verdict})).toMatchObject({failure: {message, status: 1}});
});

test('a long search shows its progress on one line, and wipes it', async () => {
	const {writes} = await search({pace: 1000});
	const terminal = emulator(80, 24);
	const screens = [];
	for (const bytes of writes) {
		await terminal.write(bytes);
		screens.push(terminal.screen());
	}

	expect(screens).toEqual(['Searching: 50%', 'Searching: 100%', 'Searching: 5%', '']);
});

test.each([
	['a short search', {pace: 10}],
	['a stderr that is no terminal', {pace: 1000, isTTY: false}],
])('no progress is shown for %s', async (_, options) => {
	expect((await search(options)).writes).toEqual([]);
});
