import {memo} from 'react';
import {Command, numberedCommands} from '../engine/commands.js';
import type {Direction} from '../engine/geometry.js';
import {arrows} from './board/marks.js';
import {ChoiceList} from './components/choice-list.js';
import {Panel} from './components/panel.js';
import {useWindow} from './window.js';

/** What the Menu command adds to the list. */
const extras = [
	{label: 'How to play', value: 'help'},
	{label: 'Theme', value: 'theme'},
	{label: 'Start over', value: 'startOver'},
	{label: 'Start screen', value: 'startScreen'},
] as const;

export type MenuChoice = (typeof numberedCommands | typeof extras)[number]['value'];

export const commandCount = (isOpen: boolean): number =>
	numberedCommands.length + (isOpen ? extras.length : 0);

type Props = {
	/** Whether the Menu command has opened it. */
	readonly isOpen: boolean;
	readonly isFocused: boolean;
	/** Shown beside Move, as the way that it would go. */
	readonly facing: Direction;
	readonly onSelect: (choice: MenuChoice) => void;
};

/** The handout's five commands, chosen by the arrow keys and Enter. */
export const CommandMenu = memo(function CommandMenu({isOpen, isFocused, facing, onSelect}: Props) {
	const {side} = useWindow();
	const way = side.lineWidth > 15 ? `${arrows[facing]} ${facing}` : arrows[facing];
	const numbered = numberedCommands.map(({label, value}, index) => ({
		label: `${index + 1} ${label}${value === Command.move ? ` ${way}` : ''}`,
		value,
	}));

	return (
		<Panel title="Commands" isFocused={isFocused}>
			<ChoiceList<MenuChoice>
				choices={isOpen ? [...numbered, ...extras] : numbered}
				initial={isOpen ? Command.menu : Command.move}
				width={side.lineWidth}
				isFocused={isFocused}
				onSelect={onSelect}
			/>
		</Panel>
	);
});
