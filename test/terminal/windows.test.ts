import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {commandToDeal} from '../../source/cli/deal-again.js';
import {mazeSetup} from '../helpers/games.js';

// These run on any system, with a process that says it is on Windows.
const windows = {platform: 'win32', on: vi.fn(), exit: vi.fn(), kill: vi.fn()};

beforeEach(() => {
	vi.resetModules();
	vi.resetAllMocks();
	vi.stubGlobal('process', {...process, ...windows});
});
afterEach(() => vi.unstubAllGlobals());

test('a path is quoted as cmd.exe needs it', () => {
	expect(commandToDeal(mazeSetup('menu', ['P.']), String.raw`C:\Jo's mazes\a.lay`)).toContain(
		String.raw`--maze "C:\Jo's mazes\a.lay" `,
	);
});

test.each([
	['Ctrl+Break', 'SIGBREAK'],
	['a closed window', 'SIGHUP'],
])('%s saves, and then exits without sending itself the signal', async (_, signal) => {
	const {beforeTermination} = await import('../../source/terminal/termination.js');
	const save = vi.fn();
	beforeTermination(save);
	windows.exit.mockImplementation(() => {
		throw new Error('exited');
	});

	const [, handler] = windows.on.mock.calls.find(([name]) => name === signal);
	await expect(handler(signal)).rejects.toThrow('exited');
	expect(save).toHaveBeenCalledBefore(windows.exit);
	expect(windows.kill).not.toHaveBeenCalled();
});
