import {useApp, useIsScreenReaderEnabled} from 'ink';
import {useEffect, useReducer, useState} from 'react';
import type {Theme} from '../../engine/rules.js';
import {outcomeOf, type Session} from '../../engine/session.js';
import {invalidKey, type KeyHint, KeyHints} from '../components/key-hints.js';
import {MessageLine} from '../components/message-line.js';
import type {KeyTable} from '../components/page.js';
import {Panel} from '../components/panel.js';
import {ProgressBar} from '../components/progress-bar.js';
import {GameLayout} from '../game/game-layout.js';
import {wordEvents} from '../game/message.js';
import {hueOf} from '../game/result-panel.js';
import {useKeys} from '../hooks/use-keys.js';
import {useTheme} from '../hooks/use-theme.js';
import {useTimer} from '../hooks/use-timer.js';
import {useNavigation} from '../navigation.js';
import {lengthOf, reduce} from '../replay/reducer.js';
import {StatsPanel} from '../stats-panel.js';
import {useWindow} from '../window.js';

/** Milliseconds a command, in a game that has no clock of its own. */
const turnPeriod = 250;

type Props = {readonly session: Session; readonly theme: Theme};

export function ReplayScreen(first: Props) {
	const {exit} = useApp();
	const {isActive, back} = useNavigation();
	const {side} = useWindow();
	const isSpoken = useIsScreenReaderEnabled();
	const [{session, tick, speed}, dispatch] = useReducer(reduce, undefined, () => ({
		session: first.session,
		tick: isSpoken ? undefined : {from: first.session.state, at: performance.now()},
		speed: 1,
	}));
	const {rules, state, setup, position} = session;
	const [theme, switchTheme] = useTheme(setup.mode, first.theme);
	const [isKeyInvalid, setIsKeyInvalid] = useState(false);

	const period = (rules.clock?.period(state) ?? turnPeriod) / speed;
	useTimer(tick && tick.at + period, at => dispatch({type: 'tick', at}));
	useEffect(() => {
		if (!isActive) dispatch({type: 'pause'});
	}, [isActive]);

	const togglePlay = () => dispatch({type: 'togglePlay', at: performance.now()});
	const keys: KeyTable = {
		p: togglePlay,
		' ': togglePlay,
		enter: togglePlay,
		left: () => dispatch({type: 'seek', position: position - 1}),
		right: () => dispatch({type: 'seek', position: position + 1}),
		up: () => dispatch({type: 'faster'}),
		down: () => dispatch({type: 'slower'}),
		away: () => dispatch({type: 'pause'}),
		b: switchTheme,
		escape: back,
		5: () => exit(),
	};
	useKeys(key => {
		setIsKeyInvalid(!keys[key]);
		keys[key]?.();
	});

	const hints: KeyHint[] = [
		['p', tick ? 'pause' : 'play'],
		['←→', 'step'],
		...(back ? [['Esc', 'back'] as const] : []),
		['↑↓', 'speed'],
		['q', 'exit'],
	];
	const outcome = outcomeOf(session);
	const status = `${tick ? 'Playing' : 'Paused'} at ${speed}x, ${position} of ${lengthOf(session)}.`;
	const news = outcome ? `${outcome.headline} ${outcome.reason}` : wordEvents(session);
	const panelRows = 1 + side.frameRows;
	return (
		<GameLayout
			session={session}
			theme={theme}
			tick={tick}
			speed={speed}
			hue={outcome && hueOf(outcome)}
			side={
				<>
					<StatsPanel
						{...rules.screen.stats(state)}
						height={side.height - panelRows}
						seed={setup.seed}
					/>
					<Panel title="Replay" height={panelRows} isFocused>
						<ProgressBar progress={position / (lengthOf(session) || 1)} width={side.lineWidth} />
					</Panel>
				</>
			}
			footer={
				<>
					<MessageLine
						text={isKeyInvalid ? invalidKey(hints.map(([key]) => key)) : `${status} ${news}`}
					/>
					<KeyHints hints={hints} />
				</>
			}
		/>
	);
}
