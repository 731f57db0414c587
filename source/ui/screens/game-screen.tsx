import {useIsScreenReaderEnabled} from 'ink';
import {useEffect, useReducer, useState} from 'react';
import {outcomeOf, type Session} from '../../engine/session.js';
import {GameFooter} from '../game/game-footer.js';
import {GameSide} from '../game/game-side.js';
import {actionOf, focusOf} from '../game/keys.js';
import {type Departure, isDeparture, endingOf, reduce, startPlay} from '../game/reducer.js';
import {hueOf} from '../game/result-panel.js';
import {useSaving} from '../game/use-saving.js';
import {useHints, usePar} from '../game/use-solver.js';
import {useClock} from '../hooks/use-clock.js';
import {useKeys} from '../hooks/use-keys.js';
import {GameLayout, useTheme} from '../game/game-layout.js';
import {legendOf} from '../board/legend.js';
import {useWindow} from '../window.js';
import {ReplayScreen} from './replay-screen.js';

type Props = {
	/** Where the game starts. To play another, give the screen a new `key`. */
	readonly start: Session;
	readonly onLeave: (departure: Exclude<Departure, 'replay'>) => void;
};

export function GameScreen({start, onLeave}: Props) {
	const {isCompact, isTooSmall} = useWindow();
	const isSpoken = useIsScreenReaderEnabled();
	const [game, dispatch] = useReducer(reduce, start, () => startPlay(start, isSpoken));
	const [isReplaying, setIsReplaying] = useState(false);
	const {session} = game;
	const {rules, state} = session;
	const theme = useTheme(session);
	const par = usePar(session);
	const personalBest = useSaving(session);
	useHints(game, dispatch);

	const isRunning = !game.isPaused && !outcomeOf(session);
	useClock(isRunning ? rules.clock?.period(state) : undefined, () => dispatch('tick'));
	useEffect(() => {
		if (isTooSmall) dispatch('pause');
	}, [isTooSmall]);

	useKeys(key => {
		const action = actionOf(key, game, isCompact);
		if (action === undefined) return;
		if (!isDeparture(action)) dispatch(action);
		else if (action === 'replay') setIsReplaying(true);
		else onLeave(action);
	}, !isTooSmall && !isReplaying);

	if (isReplaying) return <ReplayScreen game={session} onBack={() => setIsReplaying(false)} />;

	const ending = endingOf(game);
	const legend = () => legendOf(session, theme);
	return (
		<GameLayout
			session={session}
			isBoardFocused={focusOf(game) === 'board'}
			hue={ending && hueOf(ending)}
			side={
				<GameSide
					game={game}
					par={par}
					personalBest={personalBest}
					legend={legend}
					dispatch={dispatch}
				/>
			}
			footer={<GameFooter game={game} personalBest={personalBest} legend={legend} />}
		/>
	);
}
