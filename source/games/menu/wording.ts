import {stepFrom} from '../../engine/board.js';
import {asNumbered, Command, numberedCommands} from '../../engine/commands.js';
import type {Outcome, Theme, Transcript} from '../../engine/rules.js';
import {lines} from '../../engine/text.js';
import {letterRows} from '../../engine/view.js';
import type {MenuEvent, MenuState} from './game.js';
import {mouths, perCookie, view} from './view.js';

export const guide = [
	'Eat every cookie in as few moves as you can. You cannot lose.',
	'Turn Left and Turn Right are free. Move goes one cell the way that PacMan faces, and counts even if he is blocked.',
	'His symbol is his open mouth: > faces left, V up, < right and ^ down. The arrow beside Move shows the way too.',
	'Par is the fewest moves that the solver found. Match it for three stars.',
];

export function greeting({board, cell, facing, cookies}: MenuState, theme: Theme): string {
	const keys = '←→ turn, Enter moves, wasd steer.';
	if (cookies.count === 0) return `${keys} No cookies here: just wander.`;
	if (theme === 'letters')
		return `${keys} Eat every O. ${mouths[facing]} is your mouth, facing ${facing}.`;
	const isBlocked = stepFrom(board, cell, facing) === undefined;
	return `${keys} Eat every cookie.${isBlocked ? ' Turn first.' : ''}`;
}

const cleared = 'All cookies eaten!';

export const messages: Record<MenuEvent['type'], string | undefined> = {
	menu: undefined,
	cookie: 'Cookie eaten!',
	cleared,
	blocked: 'Blocked!',
};

export function outcome({clearedAt: result}: MenuState): Outcome | undefined {
	if (result === undefined) return undefined;
	return {won: true, headline: cleared, reason: 'You cleared the board.', result, playsOn: true};
}

const commandsByWord = new Map(
	numberedCommands.flatMap(({label, value}, index) => [
		[String(index + 1), value] as const,
		[label.toLowerCase(), value] as const,
	]),
);

const paragraph = (texts: readonly string[]) => (texts.length > 0 ? `${texts.join('\n')}\n\n` : '');
const menu = paragraph(numberedCommands.map(({label}, index) => `${index + 1}: ${label}`));
const grid = (state: MenuState) => paragraph(letterRows(view(state)));

export const transcript: Transcript<MenuState, MenuEvent> = {
	prompt: 'Enter a command: ',
	read: line => commandsByWord.get(line.replaceAll(/\s+/g, ' ')),
	spell: ({facing}, command) => (command === Command.wait ? [] : asNumbered(facing, command)),
	opening: state => menu + grid(state),
	report({state, events}, notes) {
		const said = [...events.flatMap(({type}) => messages[type] ?? []), ...notes];
		const isMenuAsked = events.some(({type}) => type === 'menu');
		return `\n${paragraph(said)}${isMenuAsked ? menu : ''}${grid(state)}`;
	},
	invalid: state => `\nInvalid command: enter a number from 1 to 5.\n\n${menu}${grid(state)}`,
	parting: '\n',
	closing(state) {
		// Exit counts as a command, though it is never stored.
		const commands = state.commands + 1;
		return lines([
			`Total moves: ${state.moves}`,
			`Cookies eaten: ${state.eaten}`,
			`Average moves per cookie: ${perCookie(state.moves, state)}`,
			`Total commands: ${commands}`,
			`Average commands per cookie: ${perCookie(commands, state)}`,
		]);
	},
	figures: ({moves, commands, eaten, cookies}) => ({
		moves,
		commands,
		cookiesEaten: eaten,
		cookiesLeft: cookies.count,
	}),
};
