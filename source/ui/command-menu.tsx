import {memo} from 'react';
import {Command, numberedCommands} from '../engine/commands.js';
import type {Direction} from '../engine/geometry.js';
import {type Choice, ChoiceList} from './components/choice-list.js';
import {Panel, usePanelWidth} from './components/panel.js';
import type {Action, MenuChoice} from './game/reducer.js';

const arrows = {up: '↑', right: '→', down: '↓', left: '←'};

const extras: Array<Choice<MenuChoice>> = [
	{label: '  Restart', value: 'restart'},
	{label: '  New game', value: 'newGame'},
];

export const commandCount = (isOpen: boolean): number =>
	numberedCommands.length + (isOpen ? extras.length : 0);

type Props = {
	readonly height: number;
	readonly isOpen: boolean;
	readonly isFocused: boolean;
	readonly highlighted: MenuChoice;
	/** Move shows which way it would go, where the stats have no room to. */
	readonly facing: Direction | undefined;
	readonly dispatch: (action: Action) => void;
};

export const CommandMenu = memo(function CommandMenu(props: Props) {
	const {height, isOpen, isFocused, highlighted, facing, dispatch} = props;
	const numbered = numberedCommands.map(({label, value}, index) => ({
		label: `${index + 1} ${label}${facing && value === Command.move ? ` ${arrows[facing]}` : ''}`,
		value,
	}));
	return (
		<Panel title="Commands" height={height} isFocused={isFocused}>
			<ChoiceList
				key={String(isOpen)}
				choices={isOpen ? [...numbered, ...extras] : numbered}
				highlighted={highlighted}
				width={usePanelWidth()}
				isFocused={isFocused}
				onHighlight={menuChoice => dispatch({menuChoice})}
			/>
		</Panel>
	);
});
