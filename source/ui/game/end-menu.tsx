import type {Outcome} from '../../engine/rules.js';
import {type Choice, ChoiceList} from '../components/choice-list.js';
import {Panel, usePanelWidth} from '../components/panel.js';
import type {Action, EndChoice} from './reducer.js';

export const endChoicesOf = ({playsOn}: Outcome): Array<Choice<EndChoice>> => [
	{label: 'Play again', value: 'playAgain'},
	{label: 'Restart', value: 'restart'},
	playsOn ? {label: 'Wander on', value: 'wander'} : {label: 'Undo', value: 'undo'},
	{label: 'Replay', value: 'replay'},
	{label: 'New game', value: 'newGame'},
	{label: 'Exit', value: 'exit'},
];

type Props = {
	readonly height: number;
	readonly outcome: Outcome;
	readonly highlighted: EndChoice | undefined;
	readonly dispatch: (action: Action) => void;
};

export function EndMenu({height, outcome, highlighted, dispatch}: Props) {
	return (
		<Panel title="What next?" height={height} isFocused>
			<ChoiceList
				choices={endChoicesOf(outcome)}
				highlighted={highlighted}
				width={usePanelWidth()}
				isFocused={highlighted !== undefined}
				onHighlight={endChoice => dispatch({endChoice})}
			/>
		</Panel>
	);
}
