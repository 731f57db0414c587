import {outcomeOf, type Session} from '../../engine/session.js';
import {type Choice, ChoiceList} from '../components/choice-list.js';
import {Panel} from '../components/panel.js';
import {useWindow} from '../window.js';

export type EndChoice =
	'playAgain' | 'restart' | 'wander' | 'undo' | 'replay' | 'review' | 'newGame' | 'exit';

export const endChoicesOf = (session: Session): Array<Choice<EndChoice>> => [
	{label: 'Play again', value: 'playAgain'},
	{label: 'Restart', value: 'restart'},
	outcomeOf(session)?.playsOn
		? {label: 'Wander on', value: 'wander'}
		: {label: 'Undo', value: 'undo'},
	session.rules.solver ? {label: 'Review', value: 'review'} : {label: 'Replay', value: 'replay'},
	{label: 'New game', value: 'newGame'},
	{label: 'Exit', value: 'exit'},
];

type Props = {
	readonly choices: ReadonlyArray<Choice<EndChoice>>;
	readonly highlighted: EndChoice | undefined;
	readonly onHighlight: (choice: EndChoice) => void;
};

export function EndMenu({choices, highlighted, onHighlight}: Props) {
	const {side} = useWindow();
	return (
		<Panel title="What next?" height={choices.length + side.frameRows} isFocused>
			<ChoiceList
				choices={choices}
				highlighted={highlighted}
				width={side.lineWidth}
				isFocused={highlighted !== undefined}
				onHighlight={onHighlight}
			/>
		</Panel>
	);
}
