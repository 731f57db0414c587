import {useState} from 'react';
import {modes} from '../../games/index.js';
import {newGame, rulesOf} from '../../games/setup.js';
import type {Choices} from '../../storage/settings.js';
import {ChoiceList} from '../components/choice-list.js';
import {spread} from '../components/fit.js';
import {Page} from '../components/page.js';
import type {KeyTable} from '../hooks/use-keys.js';
import {useNavigation} from '../navigation.js';
import {neighbourOf} from '../neighbour.js';
import {useServices} from '../services.js';
import {chosenSetup} from './chosen-setup.js';
import {fieldsOf} from './setup-fields.js';

const listWidth = 32;
const mostDigits = 10;

/** Everything that a flag can choose, but a file. */
export function SetupScreen() {
	const services = useServices();
	const {settings} = services;
	const {go, play} = useNavigation();
	const [{mode, choices}, setForm] = useState(() => ({
		mode: settings.mode,
		choices: settings.of(settings.mode),
	}));
	const [highlighted, setHighlighted] = useState('Mode');
	/** Digits count only once they are left, since 1 may be on its way to 15. */
	const [digits, setDigits] = useState('');

	const fields = fieldsOf(mode, choices);
	const field = fields.find(({label}) => label === highlighted);
	const typed = digits === '' ? {} : field?.type?.(Number(digits));

	function change(next: Partial<Choices> | undefined, nextMode = mode) {
		settings.remember(nextMode, next);
		setForm({mode: nextMode, choices: settings.of(nextMode)});
		setDigits('');
	}

	function step(by: number) {
		if (!field) return change({}, neighbourOf(Object.keys(modes), mode, by));
		const fromTyped = fieldsOf(mode, {...choices, ...typed}).find(
			({label}) => label === highlighted,
		)!;
		change(fromTyped.step(by));
	}

	function leave(to: () => void) {
		change(typed);
		to();
	}

	const typing: KeyTable = {
		...Object.fromEntries(
			Array.from('0123456789', digit => [
				digit,
				() => setDigits((digits + digit).slice(0, mostDigits)),
			]),
		),
		backspace: () => setDigits((digits || String(field?.value).replace(/\D+/, '')).slice(0, -1)),
	};
	const keys: KeyTable = {
		...(field?.type && typing),
		left: () => step(-1),
		right: () => step(1),
		escape: () => leave(() => go({name: 'start', choice: 'setup'})),
		enter: () => (typed ? leave(() => play(newGame(chosenSetup(mode, services)))) : setDigits('')),
	};

	const row = (label: string, value: string | number) => ({
		value: label,
		label: spread(
			label,
			label === highlighted ? `‹ ${digits ? `${digits}_` : value} ›` : `${value}  `,
			listWidth - 3,
		),
	});
	const rules = rulesOf({mode});
	return (
		<Page
			title="Set up"
			keys={keys}
			hasList
			hints={[
				['←→', 'change'],
				['Enter', 'play'],
				['Esc', 'back'],
				['↑↓', 'choose'],
			]}
			note={
				field
					? [field.about, ...(typed ? [] : [`Out of range, so it stays ${field.value}.`])]
					: rules.screen.blurb
			}
		>
			<ChoiceList
				choices={[row('Mode', rules.title), ...fields.map(({label, value}) => row(label, value))]}
				highlighted={highlighted}
				width={listWidth}
				onHighlight={label => leave(() => setHighlighted(label))}
			/>
		</Page>
	);
}
