// An ordinary Ink app with the same panes and the same rules: a <Text> for each cell, and Ink's
// default options. It is run with Ink and React unbundled.
import {Box, render, Text, useInput} from 'ink';
import SelectInput from 'ink-select-input';
import {useState} from 'react';
import {type Command, numberedCommands} from '../source/engine/commands.js';
import {start, step} from '../source/games/menu/game.js';
import {stats, view} from '../source/games/menu/view.js';

const [width = 10, height = 10] = process.argv.slice(2).map(Number);
const steering: Record<string, Command> = {w: 'u', a: 'l', s: 'd', d: 'r'};

function App() {
	const [state, setState] = useState(() => start({mode: 'menu', width, height, seed: 1}));
	useInput(input => {
		if (steering[input]) setState(step(state, steering[input]).state);
	});

	const {player, letters, groundAt} = view(state);
	const cellOf = (cell: number) => {
		const ground = groundAt(cell);
		const color = cell === player.cell ? 'yellow' : ground === 'cookie' ? 'red' : 'gray';
		return (
			<Text key={cell} color={color}>
				{cell === player.cell ? player.letter : letters[ground]}{' '}
			</Text>
		);
	};

	return (
		<Box flexDirection="column">
			<Box>
				<Box flexDirection="column" borderStyle="round">
					{Array.from({length: height}, (_, y) => (
						<Box key={y}>{Array.from({length: width}, (_, x) => cellOf(y * width + x))}</Box>
					))}
				</Box>
				<Box flexDirection="column" width={24}>
					<Box flexDirection="column" borderStyle="round">
						<Text bold>Stats</Text>
						{stats(state).figures.map(([label, value]) => (
							<Text key={label}>
								{label} {value}
							</Text>
						))}
						<Text color="yellow">{'█'.repeat(stats(state).progress * 20).padEnd(20, '░')}</Text>
						<Text>Seed 1</Text>
					</Box>
					<Box flexDirection="column" borderStyle="round">
						<Text bold>Commands</Text>
						<SelectInput items={[...numberedCommands]} />
					</Box>
				</Box>
			</Box>
			<Text dimColor>wasd steer q exit</Text>
		</Box>
	);
}

render(<App />);
