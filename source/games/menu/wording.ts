import {asNumbered, Command, numberedCommands} from '../../engine/commands.js';
import type {Transcript} from '../../engine/rules.js';
import {letterRows} from '../../engine/view.js';
import type {MenuEvent, MenuState} from './game.js';
import {perCookie, view} from './view.js';

export const messages: Record<MenuEvent['type'], string | undefined> = {
	menu: undefined,
	cookie: 'Cookie eaten!',
	cleared: 'All cookies eaten!',
	blocked: 'Blocked!',
};

const commandsByWord = new Map(
	numberedCommands.flatMap(({label, value}, index) => [
		[String(index + 1), value] as const,
		[label.toLowerCase(), value] as const,
	]),
);

const paragraph = (lines: readonly string[]) => (lines.length > 0 ? `${lines.join('\n')}\n\n` : '');
const menu = paragraph(numberedCommands.map(({label}, index) => `${index + 1}: ${label}`));
const grid = (state: MenuState) => paragraph(letterRows(view(state)));

export const transcript: Transcript<MenuState, MenuEvent> = {
	prompt: 'Enter a command: ',
	read: line => commandsByWord.get(line) ?? commandsByWord.get(line.replaceAll(/\s+/g, ' ')),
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
		return [
			`Total moves: ${state.moves}`,
			`Cookies eaten: ${state.eaten}`,
			`Average moves per cookie: ${perCookie(state.moves, state)}`,
			`Total commands: ${commands}`,
			`Average commands per cookie: ${perCookie(commands, state)}`,
			'',
		].join('\n');
	},
	figures: ({moves, commands, eaten, cookies}) => ({
		moves,
		commands,
		cookiesEaten: eaten,
		cookiesLeft: cookies.count,
	}),
};
