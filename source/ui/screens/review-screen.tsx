import {useIsScreenReaderEnabled} from 'ink';
import {useState} from 'react';
import type {Theme} from '../../engine/rules.js';
import {outcomeOf, type Session} from '../../engine/session.js';
import {markStep} from '../board/marks.js';
import {useTheme} from '../hooks/use-theme.js';
import {useNavigation} from '../navigation.js';
import {ReplayLayout} from '../replay/replay-layout.js';
import {wordCostlyMove, wordReview} from '../replay/review-words.js';
import {useParReplay} from '../replay/use-par-replay.js';
import {useReplay} from '../replay/use-replay.js';
import {useReview} from '../replay/use-review.js';

type Props = {readonly session: Session; readonly theme: Theme};

/** A replay that marks the costly moves, and from which the player can take over. */
export function ReviewScreen(first: Props) {
	const {play} = useNavigation();
	const isSpoken = useIsScreenReaderEnabled();
	const {review, failure} = useReview(first.session);
	const playback = useReplay(first.session, false);
	const {session, tick} = playback;
	const {rules, state, setup, position, par} = session;
	const [theme, switchTheme] = useTheme(session, first.theme);
	/** The answer to a key, for as long as the replay stays where it is. */
	const [notice, setNotice] = useState<{text: string; position: number}>();
	const say = (text: string) => setNotice({text, position});

	const {isParAsked, watchPar} = useParReplay(setup, theme, say);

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
		else play({...session, undone: '', help: 'route'}, theme);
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
			switchTheme={switchTheme}
			keys={{enter: nextMark, n: nextMark, o: takeOver, w: watchPar}}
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
