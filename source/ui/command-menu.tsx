import {memo} from 'react';
import {Command, numberedCommands} from '../engine/commands.js';
import type {Direction} from '../engine/geometry.js';
import {ChoiceList} from './components/choice-list.js';
import {Panel} from './components/panel.js';
import {useWindow} from './window.js';

const arrows = {up: '↑', right: '→', down: '↓', left: '←'};

/** What the Menu command adds to the list. */
const extras = [
	{label: '  How to play', value: 'help'},
	{label: '  Theme', value: 'theme'},
	{label: '  Restart', value: 'restart'},
	{label: '  New game', value: 'newGame'},
] as const;

export type MenuChoice = (typeof numberedCommands | typeof extras)[number]['value'];

export const commandCount = (isOpen: boolean): number =>
	numberedCommands.length + (isOpen ? extras.length : 0);

type Props = {
	/** Whether the Menu command has opened it. */
	readonly isOpen: boolean;
	readonly isFocused: boolean;
	readonly highlighted: MenuChoice;
	/** Shown beside Move, as the way that it would go. */
	readonly facing: Direction;
	readonly onHighlight: (choice: MenuChoice) => void;
};

/** The handout's five commands, chosen by the arrow keys and Enter, or by their numbers. */
export const CommandMenu = memo(function CommandMenu({
	isOpen,
	isFocused,
	highlighted,
	facing,
	onHighlight,
}: Props) {
	const {side} = useWindow();
	const way = side.lineWidth > 15 ? `${arrows[facing]} ${facing}` : arrows[facing];
	const numbered = numberedCommands.map(({label, value}, index) => ({
		label: `${index + 1} ${label}${value === Command.move ? ` ${way}` : ''}`,
		value,
	}));

	return (
		<Panel title="Commands" height={commandCount(isOpen) + side.frameRows} isFocused={isFocused}>
			<ChoiceList<MenuChoice>
				key={String(isOpen)}
				choices={isOpen ? [...numbered, ...extras] : numbered}
				highlighted={highlighted}
				width={side.lineWidth}
				isFocused={isFocused}
				onHighlight={onHighlight}
			/>
		</Panel>
	);
});
