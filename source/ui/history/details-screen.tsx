import {Text} from 'ink';
import {useEffect, useMemo, useState} from 'react';
import {describeGame} from '../../games/describe.js';
import {rulesOf} from '../../games/setup.js';
import {dateOf} from '../../results/dates.js';
import {palette} from '../colours.js';
import {ChoiceList, listKeys, speakLabel} from '../components/choice-list.js';
import {backKey, enterKey} from '../components/keys.js';
import {Page} from '../components/page.js';
import {gameIsGone, useGameOpener, useNavigation} from '../navigation.js';
import {useLibrary, useServices} from '../services.js';
import {describeDeletion, describeDetails, describeResult} from './describe.js';

/** One stored game, and what can be done with it. */
export function DetailsScreen({id}: {readonly id: number}) {
	const {library, warnings, now} = useServices();
	const back = useNavigation().back!;
	const {resume, watch, startOver} = useGameOpener();
	const {finished, unfinished, damaged, isRead} = useLibrary();
	const [isConfirming, setIsConfirming] = useState(false);
	const game = [...finished, ...unfinished].find(each => each.id === id);

	// It was deleted, here or elsewhere.
	const isGone = !game && !damaged.some(each => each.id === id);
	useEffect(() => {
		if (isGone) back();
	}, [isGone, back]);

	const losses = useMemo(() => {
		if (!isConfirming || !game) return [];
		return isRead ? describeDeletion(game, [...finished, ...unfinished], dateOf(now())) : ['…'];
	}, [isConfirming, game, isRead, finished, unfinished, now]);

	async function remove() {
		setIsConfirming(false);
		if (!(await library.delete(id))) warnings.show(gameIsGone);
	}

	const hasReview = game?.isFinished && rulesOf(game.setup).solver;
	const actions: Record<string, () => void> = isConfirming
		? {'Keep it': () => setIsConfirming(false), 'Delete it for good': () => void remove()}
		: {
				...(game && !game.isFinished && {Continue: () => resume(id)}),
				...(game && (hasReview ? {Review: () => watch(id, 'review')} : {Replay: () => watch(id)})),
				...(game && {'Start over': () => startOver(id)}),
				Delete: () => setIsConfirming(true),
				Back: back,
			};
	const result = game ? describeResult(game) : "It can't be read.";
	return (
		<Page
			title={
				isConfirming ? 'Delete this game?' : game ? describeGame(game.setup) : 'A damaged game'
			}
			keys={[
				listKeys,
				enterKey('do it'),
				backKey(isConfirming ? () => setIsConfirming(false) : back),
			]}
			note={game && describeDetails(game)}
		>
			<Text aria-label={speakLabel(result)}>{result}</Text>
			{losses.length > 0 && (
				<Text bold color={palette.orange.name}>
					{losses.join('\n')}
				</Text>
			)}
			<ChoiceList
				choices={Object.keys(actions).map(label => ({label, value: label}))}
				width={24}
				onSelect={label => actions[label]!()}
			/>
		</Page>
	);
}
