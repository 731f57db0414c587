import {useApp, useIsScreenReaderEnabled} from 'ink';
import {useEffect, useLayoutEffect, useReducer, useRef} from 'react';
import type {Theme} from '../../engine/rules.js';
import {asReplay, restart, type Session} from '../../engine/session.js';
import {newGame} from '../../games/setup.js';
import {GameFooter} from '../game/game-footer.js';
import {GameLayout} from '../game/game-layout.js';
import {GameSide} from '../game/game-side.js';
import {endingOf, focusOf, startGame} from '../game/game-state.js';
import {actionOf, isTyped, type Request} from '../game/keys.js';
import {labelOf} from '../game/message.js';
import {reduce} from '../game/reducer.js';
import {usePersonalBest} from '../game/use-personal-best.js';
import {useHints, usePar} from '../game/use-solver.js';
import {useKeys} from '../hooks/use-keys.js';
import {useTheme} from '../hooks/use-theme.js';
import {useTimer} from '../hooks/use-timer.js';
import {useNavigation} from '../navigation.js';
import {hueOf} from '../colours.js';
import {useServices} from '../services.js';

/** Where the game starts. To play another, give the screen a new `key`. */
type Props = {readonly session: Session; readonly theme: Theme};

export function GameScreen(first: Props) {
	const {exit} = useApp();
	const {autosave, recorder, randomSeed} = useServices();
	const {isActive, go, open, play} = useNavigation();
	const isSpoken = useIsScreenReaderEnabled();
	const [game, dispatch] = useReducer(reduce, undefined, () => startGame(first.session, isSpoken));
	const {session, tick} = game;
	const {rules, state, setup} = session;
	const [theme, switchTheme] = useTheme(session, first.theme);

	useLayoutEffect(() => {
		autosave.update(session);
		recorder?.follow(session);
	}, [autosave, recorder, session]);
	const best = usePersonalBest(session);
	const par = usePar(session, dispatch);
	useHints(game, dispatch);

	useTimer(tick && tick.at + rules.clock!.period(state), at => dispatch({type: 'tick', at}));
	useEffect(() => {
		if (!isActive) dispatch({type: 'pause'});
	}, [isActive]);

	const requests: Record<Request, () => void> = {
		exit: () => exit(),
		help: () => open({name: 'help', session, theme}),
		theme: () => switchTheme(text => dispatch({type: 'say', text})),
		restart: () => play(restart(session), theme),
		playAgain: () => play(newGame({...setup, seed: randomSeed()}), theme),
		replay: () => open({name: 'replay', session: asReplay(session), theme}),
		review: () => open({name: 'review', session: asReplay(session), theme}),
		newGame: () => go({name: 'start', choice: setup.mode}),
	};

	const wasTyped = useRef(false);
	useKeys(key => {
		const onlyClosesCommand = key === 'enter' && wasTyped.current;
		if (key !== 'away') wasTyped.current = isTyped(key, game);
		const action = onlyClosesCommand ? undefined : actionOf(key, game, performance.now());
		if (typeof action === 'string') requests[action]();
		else if (action) dispatch(action);
	});

	const ending = endingOf(game);
	return (
		<GameLayout
			session={session}
			theme={theme}
			tick={tick}
			label={labelOf(game)}
			isBoardFocused={focusOf(game) === 'board'}
			hue={ending && hueOf(ending)}
			side={<GameSide game={game} theme={theme} par={par} best={best} dispatch={dispatch} />}
			footer={<GameFooter game={game} theme={theme} isNewBest={best?.isNew ?? false} />}
		/>
	);
}
