import {Command, numberedCommands} from '../../engine/commands.js';
import type {Rules} from '../../engine/rules.js';
import type {KeyHint} from '../components/footer.js';
import {type Action, type Departure, endingOf, isDeparture, type Play} from './reducer.js';

type Table<Value> = Partial<Record<string, Value>>;

const everywhere: Table<Action | Departure> = {
	...Object.fromEntries(numberedCommands.map(({value}, index) => [index + 1, value])),
	z: 'undo',
	y: 'redo',
	t: 'hint',
	' ': 'takeHint',
	'?': 'toggleMenu',
	escape: 'toggleMenu',
	'ctrl+z': 'pause',
};

const {up, down, left, right} = Command;
const arrows: Table<Command> = {up, down, left, right};
const letters: Record<Rules['screen']['steeringKeys'], Table<Command>> = {
	udlr: {u: up, d: down, l: left, r: right},
	wasd: {w: up, a: left, s: down, d: right},
};
const viKeys: Table<Command> = {h: left, j: down, k: up, l: right};

export const menuPages = ['commands', 'keys', 'legend'] as const;

export const focusOf = (game: Play): Play['focus'] =>
	game.isMenuOpen || endingOf(game) ? 'menu' : game.focus;

/** What a key does now. Up and Down in a list are missing here: they are the list's own. */
export function actionOf(
	key: string,
	game: Play,
	isCompact: boolean,
): Action | Departure | undefined {
	if (everywhere[key]) return everywhere[key];

	if (game.isMenuOpen && isCompact) {
		const turn =
			key === 'left' ? -1 : Number(key === 'right' || (key === 'enter' && game.page > 0));
		if (turn !== 0) return {page: (game.page + turn + menuPages.length) % menuPages.length};
	}

	if (endingOf(game) && !game.isMenuOpen) {
		if (game.endChoice) return key === 'enter' ? game.endChoice : undefined;
		return arrows[key] || key === 'tab' ? {endChoice: 'playAgain'} : undefined;
	}

	const isOnBoard = focusOf(game) === 'board';
	if (key === 'p') return 'togglePause';
	if (key === 'tab') return 'toggleFocus';
	if (key === 'enter') {
		if (isOnBoard) return 'toggleFocus';
		return isDeparture(game.menuChoice) ? game.menuChoice : {chosen: game.menuChoice};
	}

	const {steeringKeys} = game.session.rules.screen;
	const onBoard = arrows[key] ?? (steeringKeys === 'wasd' ? viKeys[key] : undefined);
	return letters[steeringKeys][key] ?? (isOnBoard ? onBoard : undefined);
}

/** Every key of a mode, for the Menu. A line fits 15 columns. */
export const keysOf = ({screen: {steeringKeys}, solver, clock}: Rules): KeyHint[] => [
	['←↑↓→', 'steer'],
	[steeringKeys, 'steer'],
	...(steeringKeys === 'wasd' ? [['hjkl', 'steer'] as const] : []),
	['Tab', 'focus'],
	['Enter', 'choose'],
	['z y', 'undo/redo'],
	...(solver
		? ([
				['t', 'hint'],
				['Space', 'take hint'],
			] as const)
		: []),
	...(clock ? [['p', 'pause'] as const] : []),
	['? Esc', 'this menu'],
	['q', 'exit'],
];

/** The keys that matter most just now. */
export function hintsOf(game: Play, isCompact: boolean): KeyHint[] {
	const {solver, clock} = game.session.rules;
	const [undo, menu, exit] = [
		['z', 'undo'],
		['?', 'keys'],
		['q', 'exit'],
	] as const;
	const list = [
		['↑↓', 'choose'],
		['Enter', 'do it'],
	] as const;
	const close = ['Esc', 'close'] as const;
	if (game.isMenuOpen)
		return isCompact ? [['←→', 'commands, keys, legend'], close] : [...list, close];
	if (endingOf(game)) return game.endChoice ? [...list, undo, exit] : [list[0], undo, exit];

	const here: KeyHint[] =
		focusOf(game) === 'menu'
			? [...list, ['Tab', 'steer']]
			: [
					['←↑↓→', 'steer'],
					['Tab', 'commands'],
				];
	const more = [
		...(clock ? [['p', 'pause'] as const] : []),
		undo,
		...(solver ? [['t', 'hint'] as const] : []),
	];
	// A compact window may show only the first few, so the way to all the others comes early.
	return isCompact ? [here[0]!, menu, here.at(-1)!, exit, ...more] : [...here, ...more, menu, exit];
}
