import {Command, isCommand, numberedCommands} from '../../engine/commands.js';
import type {Rules} from '../../engine/rules.js';
import type {MenuChoice} from '../command-menu.js';
import {listKeys} from '../components/choice-list.js';
import {invalidKey} from '../components/key-hints.js';
import type {EndChoice} from './end-menu.js';
import {endingOf, focusOf, type Game} from './game-state.js';
import {gameIsOver} from './message.js';
import type {Action} from './reducer.js';

/** What the screen sees to, since it is no change to the game. */
export type Request = Exclude<MenuChoice | EndChoice, Command | 'undo' | 'wander'>;

type Table<Value> = Partial<Record<string, Value>>;

const {up, down, left, right, turnLeft, turnRight} = Command;
const numbers: Table<MenuChoice> = Object.fromEntries(
	numberedCommands.map(({value}, index) => [index + 1, value]),
);
const letters: Record<Rules['screen']['steeringKeys'], Table<Command>> = {
	udlr: {u: up, d: down, l: left, r: right},
	wasd: {w: up, a: left, s: down, d: right},
};
const arrows: Record<Game['focus'], Table<Command>> = {
	board: {up, down, left, right},
	menu: {left: turnLeft, right: turnRight},
};
const viKeys: Table<Command> = {h: left, j: down, k: up, l: right};

const always: Table<Action | Request> = {
	z: {type: 'undo'},
	y: {type: 'redo'},
	escape: {type: 'toggleMenu'},
	away: {type: 'pause'},
	'?': 'help',
	b: 'theme',
};

const inPlay: Table<Action> = {
	t: {type: 'hint'},
	' ': {type: 'takeHint'},
	tab: {type: 'toggleFocus'},
};

function actionAtEnd(key: string, {endChoice}: Game): Action | Request | undefined {
	if (numbers[key] === 'exit') return 'exit';
	if (numbers[key] === Command.menu) return {type: 'toggleMenu'};
	if (!endChoice && (key === 'tab' || arrows.board[key]))
		return {type: 'highlightEnd', choice: 'playAgain'};
	if (!endChoice) return {type: 'say', text: 'The game is over. Choose with ↑↓.'};
	if (listKeys.includes(key)) return undefined;
	if (key !== 'enter') return {type: 'say', text: gameIsOver};
	return endChoice === 'undo' || endChoice === 'wander' ? {type: endChoice} : endChoice;
}

/** What a key does now. It does nothing here only if it is a list's own. */
export function actionOf(key: string, game: Game, at: number): Action | Request | undefined {
	if (always[key]) return always[key];
	if (endingOf(game)) return actionAtEnd(key, game);
	if (inPlay[key]) return inPlay[key];

	const {clock, screen} = game.session.rules;
	const {steeringKeys, complaint} = screen;
	const focus = focusOf(game);
	if (key === 'p' && clock) return {type: 'togglePause', at};
	if (key === 'enter' && focus === 'board') return {type: 'toggleMenu'};
	if (focus === 'menu' && listKeys.includes(key)) return undefined;

	const vi = focus === 'board' && steeringKeys === 'wasd' ? viKeys[key] : undefined;
	const choice =
		key === 'enter'
			? game.menuChoice
			: (numbers[key] ?? letters[steeringKeys][key] ?? arrows[focus][key] ?? vi);
	if (choice === undefined)
		return {type: 'say', text: invalidKey(['1-5', 'arrows', steeringKeys], complaint)};
	return isCommand(choice)
		? {type: 'command', command: choice, at, byEnter: key === 'enter'}
		: choice;
}

/** Whether a key is typed as the handouts teach, so that an Enter after it only closes it. */
export function isTyped(key: string, game: Game): boolean {
	const isOurs = always[key] ?? inPlay[key] ?? (focusOf(game) === 'menu' && listKeys.includes(key));
	return /^.$/u.test(key) && !isOurs && !game.session.rules.clock;
}
