import {useState} from 'react';
import {modes} from '../../games/index.js';
import {rulesOf} from '../../games/setup.js';
import {type Choices, pixelChoices} from '../../storage/settings.js';
import {ChoiceList, listKeys} from '../components/choice-list.js';
import {spread} from '../components/fit.js';
import {backKey, type Binding, enterKey, neighbourOf, sideKeys} from '../components/keys.js';
import {Page} from '../components/page.js';
import {useGameOpener, useNavigation} from '../navigation.js';
import {useServices, useSettings} from '../services.js';
import {chosenSetup, fieldsOf} from './setup-fields.js';

const listWidth = 32;
/** One more than the longest seed has, so that a longer number is out of range, and not cut. */
const mostDigits = 11;

const aboutPixels = [
	'Fine needs a terminal that has octants.',
	'Auto asks the terminal for its name.',
];

/** Everything that a flag can choose, but a file. */
export function SetupScreen() {
	const services = useServices();
	const {settings} = services;
	const {mode, pixels, choices: allChoices} = useSettings();
	const {go} = useNavigation();
	const {play} = useGameOpener();
	const [highlighted, setHighlighted] = useState('Mode');
	/** Digits count only once they are left, since 1 may be on its way to 15. */
	const [digits, setDigits] = useState('');

	const rules = rulesOf({mode});
	const choices = allChoices[mode]!;
	const fieldIn = (each: Choices) => fieldsOf(mode, each).find(({label}) => label === highlighted);
	const field = fieldIn(choices);
	/** What the digits change. There is nothing if they are out of range. */
	const typed = digits === '' ? {} : field?.type?.(Number(digits));

	function change(next: Partial<Choices> | undefined, nextMode = mode) {
		settings.remember(nextMode, next);
		setDigits('');
	}

	function step(by: number) {
		if (field) change(fieldIn({...choices, ...typed})!.step(by));
		else if (highlighted === 'Mode') change({}, neighbourOf(Object.keys(modes), mode, by));
		else settings.rememberPixels(neighbourOf(pixelChoices, pixels, by));
	}

	function leave(to: () => void) {
		change(typed);
		to();
	}

	const type = (more: string) => setDigits((digits + more).slice(0, mostDigits));
	const typing: Binding[] = [
		{keys: Array.from('0123456789'), run: type},
		{keys: ['paste'], run: (_, text) => /^\d+$/.test(text.trim()) && type(text.trim())},
		{
			keys: ['backspace'],
			run: () => setDigits((digits || String(field?.value).replace(/\D+/, '')).slice(0, -1)),
		},
	];

	const row = (label: string, value: string | number) => ({
		value: label,
		label: spread(
			label,
			label === highlighted ? `‹ ${digits ? `${digits}_` : value} ›` : `${value}  `,
			listWidth - 3,
		),
	});
	const about = highlighted === 'Mode' ? rules.screen.blurb : aboutPixels;
	return (
		<Page
			title="Set up"
			keys={[
				sideKeys('change', step),
				enterKey('play'),
				backKey(() => leave(() => go({name: 'start', choice: 'setup'}))),
				listKeys,
				...(field?.type ? typing : []),
			]}
			note={
				field
					? [field.about, ...(typed ? [] : [`Out of range, so it stays ${field.value}.`])]
					: about
			}
		>
			<ChoiceList
				choices={[
					row('Mode', rules.title),
					...fieldsOf(mode, choices).map(({label, value}) => row(label, value)),
					row('Pixels', pixels),
				]}
				initial={highlighted}
				width={listWidth}
				onHighlight={label => leave(() => setHighlighted(label))}
				onSelect={() => (typed ? leave(() => play(chosenSetup(mode, services))) : setDigits(''))}
			/>
		</Page>
	);
}
