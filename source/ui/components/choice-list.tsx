import {Text} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {createContext, use, useMemo} from 'react';
import {useNavigation} from '../navigation.js';
import {palette} from '../colours.js';
import {fit} from './fit.js';
import {speakStars} from './stars.js';

export type Choice<Value> = {readonly label: string; readonly value: Value};

/** The keys that a focused list takes for itself. */
export const listKeys = ['up', 'down', 'j', 'k'];

type RowProps = {readonly label: string; readonly width: number; readonly isLit: boolean};

export function ChoiceRow({label, width, isLit}: RowProps) {
	const line = fit(`${isLit ? '›' : ' '} ${label}`, width);
	// The label stays as a line of its own, or a screen reader would repeat each choice left behind.
	const words = speakStars(label)
		.replaceAll(/[ ‹›←↑→↓]+/g, ' ')
		.trim();
	return (
		<Text aria-label={isLit ? `${words}\nSelected: ${words}` : words}>
			{isLit ? palette.yellow.tile(line) : line}
		</Text>
	);
}

const LookContext = createContext({width: 0, isFocused: true});

function Item({label, isSelected = false}: ItemProps) {
	const {width, isFocused} = use(LookContext);
	return <ChoiceRow label={label} width={width} isLit={isSelected && isFocused} />;
}

const NoIndicator = () => null;

type Props<Value> = {
	readonly choices: ReadonlyArray<Choice<Value>>;
	/** Where the highlight starts. To move it from outside, give the list a new `key`. */
	readonly highlighted: Value | undefined;
	readonly onHighlight: (value: Value) => void;
	readonly width: number;
	readonly isFocused?: boolean;
};

/**
 * `SelectInput` owns Up, Down, `j` and `k`. It gets no `onSelect`, since it would call that for
 * digits too, and those must mean the numbered commands whichever list is showing.
 */
export function ChoiceList<Value extends string | number>(props: Props<Value>) {
	const {choices, highlighted, onHighlight, width, isFocused = true} = props;
	const {isActive} = useNavigation();
	const look = useMemo(() => ({width, isFocused}), [width, isFocused]);
	const index = choices.findIndex(({value}) => value === highlighted);
	return (
		<LookContext value={look}>
			<SelectInput
				items={[...choices]}
				initialIndex={Math.max(0, index)}
				isFocused={isFocused && isActive}
				indicatorComponent={NoIndicator}
				itemComponent={Item}
				onHighlight={({value}) => onHighlight(value)}
			/>
		</LookContext>
	);
}
