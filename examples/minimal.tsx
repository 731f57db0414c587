// The menu game as an ordinary Ink app, on the real rules: `npm run minimal`, or with a width and
// a height, `npm run minimal 20 10`. The benchmark measures the full game against this one.
import {Box, render, Text, useApp, useInput} from 'ink';
import SelectInput from 'ink-select-input';
import {type ReactNode, useReducer} from 'react';
import {Command, numberedCommands} from '../source/engine/commands.js';
import {type MenuState, start, step} from '../source/games/menu/game.js';
import {view} from '../source/games/menu/view.js';

const steering: Record<string, Command> = {
	w: Command.up,
	a: Command.left,
	s: Command.down,
	d: Command.right,
};

function Panel({title, children}: {title: string; children: ReactNode}) {
	return (
		<Box flexDirection="column" borderStyle="round" paddingX={1}>
			<Text bold>{title}</Text>
			{children}
		</Box>
	);
}

function Board({state}: {state: MenuState}) {
	const {board, player, letters, groundAt} = view(state);

	function drawCell(cell: number) {
		const ground = groundAt(cell);
		const letter = cell === player.cell ? player.letter : letters[ground];
		const colour = cell === player.cell ? 'yellow' : ground === 'cookie' ? 'red' : 'blue';
		return (
			<Text key={cell} color={colour}>
				{letter}{' '}
			</Text>
		);
	}

	return Array.from({length: board.height}, (_, y) => (
		<Box key={y}>{Array.from({length: board.width}, (_, x) => drawCell(y * board.width + x))}</Box>
	));
}

function App({first}: {first: MenuState}) {
	const {exit} = useApp();
	// The rules are one pure function from a state and a command, which is what a reducer is.
	const [state, play] = useReducer(
		(before: MenuState, command: Command) => step(before, command).state,
		first,
	);

	// The list takes the arrows, Enter and the digits by itself.
	useInput(input => {
		const command = steering[input];
		if (command) play(command);
		else if (input === 'q') exit();
	});

	return (
		<Box flexDirection="column">
			<Box>
				<Panel title={state.cookies.count > 0 ? 'Menu game' : 'All cookies eaten!'}>
					<Board state={state} />
				</Panel>
				<Box flexDirection="column" width={24}>
					<Panel title="Stats">
						<Text>Moves {state.moves}</Text>
						<Text>Cookies eaten {state.eaten}</Text>
						<Text>Cookies left {state.cookies.count}</Text>
						<Text>Facing {state.facing}</Text>
						<Text>Commands {state.commands}</Text>
					</Panel>
					<Panel title="Commands">
						<SelectInput
							items={[...numberedCommands]}
							onSelect={({value}) => (value === 'exit' ? exit() : play(value))}
						/>
					</Panel>
				</Box>
			</Box>
			<Text dimColor>↑↓ and Enter choose, wasd steer, q exits</Text>
		</Box>
	);
}

const [width = 10, height = width] = process.argv.slice(2).map(Number);
render(<App first={start({mode: 'menu', width, height, seed: 1})} />);
