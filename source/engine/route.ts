import {has} from './cell-set.js';
import type {Command} from './commands.js';
import type {Rules} from './rules.js';
import type {Route} from './view.js';

/** The cells that some commands lead the player through, up to the end of the game. */
export function routeOf(
	rules: Rules,
	start: unknown,
	commands: string,
	kind: Route['kind'],
): Route {
	let state = start;
	let view = rules.view(state);
	const cells = [view.player.cell];
	const cookies = [];
	for (const command of commands) {
		if (rules.outcome(state)) break;
		const before = view;
		({state} = rules.step(state, command as Command));
		view = rules.view(state);
		const {cell} = view.player;
		if (cell === before.player.cell) continue;
		cells.push(cell);
		if (has(before.cookies, cell)) cookies.push(cell);
	}

	return {kind, cells, cookies};
}
