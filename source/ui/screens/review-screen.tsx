import {useIsScreenReaderEnabled} from 'ink';
import {useEffect, useEffectEvent, useState} from 'react';
import {parOf} from '../../engine/par.js';
import type {Plan, Theme} from '../../engine/rules.js';
import {outcomeOf, type Session} from '../../engine/session.js';
import {newReplay} from '../../games/setup.js';
import type {Review} from '../../solver/review.js';
import {markStep} from '../board/marks.js';
import {wordFailure} from '../game/message.js';
import {useTheme} from '../hooks/use-theme.js';
import {useNavigation} from '../navigation.js';
import {ReplayLayout} from '../replay/replay-layout.js';
import {wordCostlyMove, wordReview} from '../replay/review-words.js';
import {useReplay} from '../replay/use-replay.js';
import {useServices} from '../services.js';

/** The review of a replay's game, as far as it has come. Seeing it assists that deal from then on. */
function useReview({setup, undone: log}: Session): {review: Review; failure?: string} {
	const {askSolver, autosave} = useServices();
	const [review, setReview] = useState<Review>({progress: 0, costly: []});
	const [failure, setFailure] = useState<string>();
	useEffect(() => {
		function onAnswer(next: Review) {
			if (!next.isTooLarge) autosave.markHelped(setup);
			setReview(next);
		}

		return askSolver({kind: 'review', setup, log}, onAnswer, error =>
			setFailure(wordFailure(error)),
		);
	}, [askSolver, autosave, setup, log]);
	return {review, failure};
}

type Props = {readonly session: Session; readonly theme: Theme};

/** A replay that marks the costly moves, and from which the player can take over. */
export function ReviewScreen(first: Props) {
	const {askSolver, autosave} = useServices();
	const {open, play} = useNavigation();
	const isSpoken = useIsScreenReaderEnabled();
	const {review, failure} = useReview(first.session);
	const playback = useReplay(first.session, false);
	const {session, tick} = playback;
	const {rules, state, setup, position, par} = session;
	const [theme, switchTheme] = useTheme(setup.mode, first.theme);
	/** The answer to a key, for as long as the replay stays where it is. */
	const [notice, setNotice] = useState<{text: string; position: number}>();
	const say = (text: string) => setNotice({text, position});

	const [isParAsked, setIsParAsked] = useState(false);
	const onPar = useEffectEvent((plan: Plan | Error) => {
		setIsParAsked(false);
		if (plan instanceof Error) return say(wordFailure(plan));
		if (!parOf(plan)) return say('This board has no par.');
		autosave.markHelped(setup);
		open({
			name: 'replay',
			title: 'Par',
			session: {...newReplay(setup, plan.route), par: parOf(plan)},
			theme,
		});
	});
	useEffect(
		() => (isParAsked ? askSolver({kind: 'solve', setup, log: ''}, onPar, onPar) : undefined),
		[askSolver, setup, isParAsked],
	);

	const {costly, progress} = review;
	// The review opens on its summary, even if the very first move is marked.
	const [isSummary, setIsSummary] = useState(true);
	const showsSummary = isSummary && position === 0 && !tick;
	const here = showsSummary ? undefined : costly.find(move => move.position === position);

	/** After the last mark comes the summary again. */
	function nextMark() {
		const next = costly.find(move => showsSummary || move.position > position);
		setIsSummary(!next);
		playback.seek(next?.position ?? 0);
		setNotice(undefined);
	}

	function takeOver() {
		if (outcomeOf(session)) say('The game is over here. Step back first.');
		else play({...session, setup: {...setup}, undone: '', help: 'route'}, theme);
	}

	// Speech would fall behind a count that keeps changing.
	const working = isSpoken
		? 'Reviewing.'
		: `Reviewing: ${Math.floor(progress * 100)}%. This deal now counts as assisted.`;
	const summary = failure ?? (progress < 1 ? working : wordReview(review, par));

	function messageNow(): string | undefined {
		if (isParAsked) return 'Thinking…';
		if (notice?.position === position) return notice.text;
		return showsSummary ? summary : here && wordCostlyMove(here);
	}

	const view = rules.view(state);
	return (
		<ReplayLayout
			title={progress < 1 && !failure ? `Review ${Math.floor(progress * 100)}%` : 'Review'}
			playback={playback}
			theme={theme}
			keys={{
				enter: nextMark,
				n: nextMark,
				o: takeOver,
				w: () => setIsParAsked(true),
				b: switchTheme,
			}}
			hints={[
				['Enter', 'next mark'],
				['o', 'take over'],
				['w', 'watch par'],
			]}
			message={messageNow()}
			costly={costly}
			marks={[...markStep(view, here?.taken, 'taken'), ...markStep(view, here?.better, 'hint')]}
		/>
	);
}
