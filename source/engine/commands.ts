import {type Direction, directions, turn} from './geometry.js';

/** Each command is one character, so a whole game's log is one string. */
export const Command = {
	menu: '1',
	turnLeft: '2',
	turnRight: '3',
	move: '4',
	up: 'u',
	right: 'r',
	down: 'd',
	left: 'l',
	wait: '.',
} as const;
export type Command = (typeof Command)[keyof typeof Command];

export const isCommand = (text: string): text is Command =>
	Object.values<string>(Command).includes(text);

/** The handout's menu, in its order. Exit ends the program, not a game, so it is no `Command`. */
export const numberedCommands = [
	{label: 'Menu', value: Command.menu},
	{label: 'Turn Left', value: Command.turnLeft},
	{label: 'Turn Right', value: Command.turnRight},
	{label: 'Move', value: Command.move},
	{label: 'Exit', value: 'exit'},
] as const;

/** The direction of each steering command. */
export const steering: Partial<Record<Command, Direction>> = Object.fromEntries(
	directions.map(direction => [Command[direction], direction]),
);

export function facingAfter(facing: Direction, command: Command): Direction {
	if (command === Command.turnLeft) return turn(facing, -1);
	if (command === Command.turnRight) return turn(facing, 1);
	return steering[command] ?? facing;
}

export const isStep = (command: Command): boolean =>
	command === Command.move || steering[command] !== undefined;

/** Whether commands do more than turn on the spot and open the Menu. */
export const includesMove = (commands: string): boolean =>
	commands.split('').some(command => command === Command.wait || isStep(command as Command));

/** A command as the menu would give it: steering is the fewest turns and then Move. */
export function asNumbered(facing: Direction, command: Command): Command[] {
	const direction = steering[command];
	if (direction === undefined) return [command];
	if (direction === facing) return [Command.move];
	if (direction === turn(facing, -1)) return [Command.turnLeft, Command.move];
	if (direction === turn(facing, 1)) return [Command.turnRight, Command.move];
	return [Command.turnRight, Command.turnRight, Command.move];
}
