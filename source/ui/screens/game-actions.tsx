import {Text} from 'ink';
import {useState} from 'react';
import {printable} from '../../failure.js';
import {describeGame} from '../../games/describe.js';
import {newGame, newReplay, rulesOf} from '../../games/setup.js';
import {causeOf} from '../../storage/files.js';
import {ChoiceList} from '../components/choice-list.js';
import {Page} from '../components/page.js';
import {speakStars} from '../components/stars.js';
import {useContinue} from '../hooks/use-continue.js';
import {useNavigation} from '../navigation.js';
import {useServices} from '../services.js';
import {describeDetails, describeResult} from './describe-result.js';

type Props = {readonly file: string; readonly onClose: () => void; readonly onDeleted: () => void};

/** What can be done with one stored game. */
export function GameActions({file, onClose, onDeleted}: Props) {
	const {store, autosave, settings, warnings} = useServices();
	const {open, play} = useNavigation();
	const resume = useContinue();
	const [isConfirming, setIsConfirming] = useState(false);
	const [index, setIndex] = useState(0);
	const game = store.summary(file);

	function confirm(isAsked: boolean) {
		setIsConfirming(isAsked);
		setIndex(0);
	}

	function watch(name: 'replay' | 'review') {
		const record = store.read(file)?.record;
		if (!record) return onClose();
		const session = {...newReplay(record.setup, record.commands), par: record.par};
		open({name, session, theme: settings.of(record.setup.mode).theme});
	}

	function remove() {
		try {
			autosave.delete(file);
		} catch (error) {
			warnings.warn(printable(`Can't delete ${file}: ${causeOf(error)}.`));
		}

		onDeleted();
		onClose();
	}

	const actions: Record<string, () => void> = isConfirming
		? {'Keep it': () => confirm(false), 'Delete it for good': remove}
		: {
				...(game && !game.isFinished && {Continue: () => resume(file)}),
				...(game && {Watch: () => watch('replay')}),
				...(game?.isFinished && rulesOf(game.setup).solver && {Review: () => watch('review')}),
				...(game && {'Deal it again': () => play(newGame(game.setup))}),
				Delete: () => confirm(true),
				Back: onClose,
			};
	const result = game ? describeResult(game) : "It can't be read.";
	return (
		<Page
			title={
				isConfirming ? 'Delete this game?' : game ? describeGame(game.setup) : 'A damaged game'
			}
			keys={{
				enter: Object.values(actions)[index],
				escape: isConfirming ? () => confirm(false) : onClose,
			}}
			hasList
			hints={[
				['↑↓', 'choose'],
				['Enter', 'do it'],
				['Esc', 'back'],
			]}
			note={game && describeDetails(game)}
		>
			<Text aria-label={speakStars(result)}>{result}</Text>
			<ChoiceList
				key={String(isConfirming)}
				choices={Object.keys(actions).map((label, value) => ({label, value}))}
				highlighted={index}
				width={24}
				onHighlight={setIndex}
			/>
		</Page>
	);
}
