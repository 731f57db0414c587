import {Command, numberedCommands} from '../../engine/commands.js';
import type {MenuChoice} from '../command-menu.js';
import {listKeys} from '../components/choice-list.js';
import {refusalOf} from '../components/key-hints.js';
import {type Binding, enterKey, exitKeys} from '../components/keys.js';
import {type Action, endingOf, focusOf, type Game, gameIsOver} from './reducer.js';

const {up, down, left, right, turnLeft, turnRight} = Command;
const digits = Object.fromEntries(numberedCommands.map(({value}, index) => [index + 1, value]));
const arrows = {up, down, left, right};
const letters = {
	udlr: {u: up, d: down, l: left, r: right},
	wasd: {w: up, a: left, s: down, d: right},
};
const viKeys = {h: left, j: down, k: up, l: right};

export const commandAction = (command: Command, byEnter: boolean): Action => ({
	type: 'command',
	command,
	at: performance.now(),
	byEnter,
});

/** A key that is written as it is typed. */
const letter = (key: string, does: string, run: () => void): Binding => ({
	keys: [key],
	label: key,
	does,
	help: does,
	run,
});

/**
 * Every key of a game. The first row that is on gets a key, and a narrow footer shows only the
 * first few. `choose` does what an item of the command menu does.
 */
export function bindingsOf(
	game: Game,
	dispatch: (action: Action) => void,
	choose: (choice: MenuChoice | Command) => void,
): Binding[] {
	const {solver, clock, screen, isRetryFree} = game.session.rules;
	const {steeringKeys, hidesCommands} = screen;
	const isOver = endingOf(game) !== undefined;
	const isOnBoard = focusOf(game) === 'board';
	const isAsleep = isOver && game.isEndListAsleep;

	const send =
		(type: Exclude<Action['type'], 'command' | 'say' | 'hintFailed' | 'parFound' | 'hintFound'>) =>
		() =>
			dispatch({type, at: performance.now()});
	const choosing = (table: Record<string, MenuChoice | Command>) => ({
		keys: Object.keys(table),
		run: (key: string) => choose(table[key]!),
	});

	const rows: Array<Binding | false | undefined> = [
		{
			...listKeys,
			keys: [...listKeys.keys, 'left', 'right', 'tab'],
			run: send('wakeEndList'),
			isOff: !isAsleep,
		},
		{...listKeys, isOff: isOnBoard || isAsleep},
		{...choosing(arrows), label: '←↑↓→', does: 'steer', help: 'steer/choose', isOff: !isOnBoard},
		{
			...letter('?', 'help', () => choose('help')),
			does: isOver || game.isMenuOpen ? undefined : 'help',
		},
		{...enterKey('do it'), help: 'do it', isOff: isOnBoard || isAsleep},
		{...enterKey('menu', send('toggleMenu')), isOff: !isOnBoard},
		{
			keys: ['escape'],
			label: 'Esc',
			does: game.isMenuOpen ? 'close' : undefined,
			help: 'menu',
			run: send('toggleMenu'),
		},
		{
			...choosing({left: turnLeft, right: turnRight}),
			label: '←→',
			does: 'turn',
			isOff: isOnBoard || isOver,
		},
		!hidesCommands && {
			keys: ['tab'],
			label: 'Tab',
			does: isOnBoard ? undefined : 'steer',
			help: 'board/list',
			run: send('toggleFocus'),
			isOff: isOver,
		},
		clock && {
			...letter('p', game.tick ? 'pause' : 'play', send('togglePause')),
			help: 'pause',
			isOff: isOver,
		},
		letter('z', 'undo', send('undo')),
		isRetryFree && letter('x', 'start over', () => choose('startOver')),
		exitKeys,
		{...letter('t', 'hint', send('hint')), ...(!solver && {label: undefined}), isOff: isOver},
		{...letter('b', 'theme', () => choose('theme')), does: isOver ? undefined : 'theme'},
		{...letter('y', 'redo', send('redo')), does: undefined},
		solver && {
			keys: [' '],
			label: 'Space',
			help: 'take hint',
			run: send('takeHint'),
		},
		{...choosing(digits), label: '1-5', help: 'commands', isOff: isOver},
		{...choosing({1: Command.menu, 5: 'exit'})},
		{...choosing(letters[steeringKeys]), label: steeringKeys, help: 'steer', isOff: isOver},
		steeringKeys === 'wasd' && {...choosing(viKeys), isOff: !isOnBoard},
		{keys: ['away'], run: send('pause')},
	];
	return rows.filter(row => row !== false && row !== undefined);
}

/** The answer to a key that the table doesn't have. */
export function refuse(key: string, game: Game): string {
	const {steeringKeys, complaint} = game.session.rules.screen;
	if (endingOf(game) && key !== 'paste') return gameIsOver(game);
	return refusalOf(key, ['1-5', 'arrows', steeringKeys], complaint);
}

/** Whether a key is typed as the handouts teach, so that an Enter after it only closes it. */
export function isTyped(
	key: string,
	{session: {rules}}: Game,
	binding: Binding | undefined,
): boolean {
	const isCommand = !binding || key in digits || key in letters[rules.screen.steeringKeys];
	return /^.$/u.test(key) && isCommand && !rules.screen.hidesCommands;
}
