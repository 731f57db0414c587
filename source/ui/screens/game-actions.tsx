import {Text} from 'ink';
import {useState} from 'react';
import {printable} from '../../failure.js';
import {describeGame} from '../../games/describe.js';
import {newGame, rulesOf} from '../../games/setup.js';
import {causeOf} from '../../files.js';
import {ChoiceList} from '../components/choice-list.js';
import {Page} from '../components/page.js';
import {speakStars} from '../components/stars.js';
import {useStoredGames} from '../hooks/use-stored-games.js';
import {useNavigation} from '../navigation.js';
import {useServices} from '../services.js';
import {describeDetails, describeResult} from './describe-result.js';

type Props = {readonly file: string; readonly onClose: () => void; readonly onDeleted: () => void};

/** What can be done with one stored game. */
export function GameActions({file, onClose, onDeleted}: Props) {
	const {store, autosave, warnings} = useServices();
	const {play} = useNavigation();
	const {resume, watch, reportGone} = useStoredGames();
	const [isConfirming, setIsConfirming] = useState(false);
	const [index, setIndex] = useState(0);
	const game = store.summary(file);

	function confirm(isAsked: boolean) {
		setIsConfirming(isAsked);
		setIndex(0);
	}

	function remove() {
		try {
			autosave.delete(file);
		} catch (error) {
			if ((error as NodeJS.ErrnoException).code === 'ENOENT') return reportGone();
			warnings.warn(printable(`Can't delete ${file}: ${causeOf(error)}.`));
		}

		onDeleted();
		onClose();
	}

	const actions: Record<string, () => void> = isConfirming
		? {'Keep it': () => confirm(false), 'Delete it for good': remove}
		: {
				...(game && !game.isFinished && {Continue: () => resume(file)}),
				...(game && {Replay: () => watch(file, 'replay')}),
				...(game?.isFinished &&
					rulesOf(game.setup).solver && {Review: () => watch(file, 'review')}),
				...(game && {Restart: () => play(newGame(game.setup))}),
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
