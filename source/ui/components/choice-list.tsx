import {type Key, Text, useInput} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {createContext, use, useCallback, useMemo, useRef} from 'react';
import {plural} from '../../engine/text.js';
import {palette} from '../colours.js';
import {fit} from './fit.js';
import {ActiveContext, type Binding} from './keys.js';

export type Choice<Value> = {readonly label: string; readonly value: Value};

/** The keys with which a focused list moves its highlight. */
export const listKeys: Binding = {keys: ['up', 'down', 'j', 'k'], label: '↑↓', does: 'choose'};

/** A screen reader would name each arrow, and each star, the empty ones too. */
export const speakLabel = (label: string): string =>
	label
		.replace(/[★☆]{3}/, stars => plural(stars.replaceAll('☆', '').length, 'star'))
		.replaceAll(/[ ‹›←↑→↓]+/g, ' ')
		.trim();

type RowProps = {readonly label: string; readonly width: number; readonly isLit: boolean};

export function ChoiceRow({label, width, isLit}: RowProps) {
	const line = fit(`${isLit ? '›' : ' '} ${label}`, width);
	// A screen reader is given only the lines that are new. So the label's line never changes, and the
	// highlight adds a line of its own.
	const words = speakLabel(label);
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

/** Ink calls handlers in the order in which they came, so this hears a key before its siblings. */
function FirstToHear({onInput}: {readonly onInput: (input: string, key: Key) => void}) {
	useInput(onInput);
	return null;
}

type Props<Value> = {
	readonly choices: ReadonlyArray<Choice<Value>>;
	/** Where the highlight starts. From then on `SelectInput` holds it. */
	readonly initial?: Value;
	readonly width: number;
	readonly isFocused?: boolean;
	readonly onSelect: (value: Value) => void;
	readonly onHighlight?: (value: Value) => void;
};

/** A list to choose from with Up, Down and Enter. */
export function ChoiceList<Value extends string | number>(props: Props<Value>) {
	const {choices, initial, width, isFocused = true, onSelect, onHighlight} = props;
	const look = useMemo(() => ({width, isFocused}), [width, isFocused]);
	// `SelectInput` also selects by digit, but here a digit is always a command or part of a number.
	const isEnter = useRef(false);
	const noteKey = useCallback((_: string, key: Key) => {
		isEnter.current = key.return;
	}, []);

	const values = choices.map(({value}) => value);
	return (
		<LookContext value={look}>
			<FirstToHear onInput={noteKey} />
			<SelectInput
				// Given new items, it would move its highlight to the first and not call `onHighlight`.
				key={values.join()}
				items={[...choices]}
				initialIndex={Math.max(0, values.indexOf(initial!))}
				isFocused={use(ActiveContext) && isFocused}
				indicatorComponent={NoIndicator}
				itemComponent={Item}
				onHighlight={({value}) => onHighlight?.(value)}
				onSelect={({value}) => isEnter.current && onSelect(value)}
			/>
		</LookContext>
	);
}
