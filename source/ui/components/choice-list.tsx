import {Text} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {createContext, use, useMemo} from 'react';
import {palette} from '../palette.js';
import {useWindow} from '../window.js';
import {fit} from './fit.js';

export type Choice<Value> = {readonly label: string; readonly value: Value};

type Props<Value> = {
	readonly choices: ReadonlyArray<Choice<Value>>;
	/** Where the highlight starts. To move it from outside, give the list a new `key`. */
	readonly highlighted: Value | undefined;
	readonly onHighlight: (value: Value) => void;
	readonly width: number;
	readonly isFocused?: boolean;
	/** How many choices to show at once. */
	readonly limit?: number;
};

const LookContext = createContext({width: 0, isFocused: true});

function Row({label, isSelected = false}: ItemProps) {
	const {width, isFocused} = use(LookContext);
	const isLit = isSelected && isFocused;
	const line = fit(`${isLit ? '›' : ' '} ${label}`, width);
	// The label stays as a line of its own, or a screen reader would repeat each choice left behind.
	const words = label.replaceAll(/[ ‹›]+/g, ' ').trim();
	return (
		<Text aria-label={isLit ? `${words}\nSelected: ${words}` : words}>
			{isLit ? palette.yellow.tile(line) : line}
		</Text>
	);
}

const NoIndicator = () => null;

/**
 * `SelectInput` owns Up, Down, `j` and `k`. It gets no `onSelect`, since it would call that for
 * digits too, and those must mean the numbered commands whichever list is showing.
 */
export function ChoiceList<Value extends string | number>(props: Props<Value>) {
	const {choices, highlighted, onHighlight, width, isFocused = true, limit} = props;
	const {isTooSmall} = useWindow();
	const look = useMemo(() => ({width, isFocused}), [width, isFocused]);
	return (
		<LookContext value={look}>
			<SelectInput
				items={[...choices]}
				initialIndex={Math.max(
					0,
					choices.findIndex(({value}) => value === highlighted),
				)}
				isFocused={isFocused && !isTooSmall}
				limit={limit}
				indicatorComponent={NoIndicator}
				itemComponent={Row}
				onHighlight={({value}) => onHighlight(value)}
			/>
		</LookContext>
	);
}
