import {useApp, useIsScreenReaderEnabled} from 'ink';
import {useReducer} from 'react';
import {clamp} from '../../engine/geometry.js';
import {asReplay, forward, outcomeOf, rewindTo, type Session} from '../../engine/session.js';
import {wordEvents} from '../game/reducer.js';
import {hueOf} from '../game/result-panel.js';
import {useClock} from '../hooks/use-clock.js';
import {useKeys} from '../hooks/use-keys.js';
import {HintLine, type KeyHint, KeyList, MessageLine} from '../components/footer.js';
import {footerRows, GameLayout} from '../game/game-layout.js';
import {Panel} from '../components/panel.js';
import {ProgressBar} from '../components/progress-bar.js';
import {StatsPanel} from '../stats-panel.js';
import {useWindow} from '../window.js';

type Replay = {readonly session: Session; readonly isPlaying: boolean; readonly speed: number};

/** Milliseconds a command, in a game that has no clock of its own. */
const turnPeriod = 250;

const isAtEnd = ({undone}: Session) => undone === '';

function reduce(replay: Replay, event: string): Replay {
	const {session, isPlaying, speed} = replay;
	switch (event) {
		case 'tick': {
			const next = forward(session);
			return isPlaying ? {speed, session: next, isPlaying: !isAtEnd(next)} : replay;
		}
		case 'p':
		case ' ':
			return {
				speed,
				session: isAtEnd(session) ? rewindTo(session, 0) : session,
				isPlaying: !isPlaying,
			};
		case 'right':
			return {speed, session: forward(session), isPlaying: false};
		case 'left':
			return {speed, session: rewindTo(session, session.position - 1), isPlaying: false};
		case 'up':
		case 'down':
			return {...replay, speed: clamp(event === 'up' ? speed * 2 : speed / 2, 0.25, 16)};
		case 'ctrl+z':
			return {...replay, isPlaying: false};
		default:
			return replay;
	}
}

type Props = {
	readonly game: Session;
	/** Without it, there is nowhere to go back to. */
	readonly onBack?: () => void;
};

export function ReplayScreen({game, onBack}: Props) {
	const {exit} = useApp();
	const {rows, isCompact, isTooSmall} = useWindow();
	const isSpoken = useIsScreenReaderEnabled();
	const [{session, isPlaying, speed}, dispatch] = useReducer(reduce, game, () => ({
		session: asReplay(game),
		isPlaying: game.position > 0 && !isSpoken,
		speed: 1,
	}));
	const {rules, state, setup, position} = session;

	const period = (rules.clock?.period(state) ?? turnPeriod) / speed;
	useClock(isPlaying && !isTooSmall ? period : undefined, () => dispatch('tick'));
	useKeys(key => {
		if (key === 'escape') onBack?.();
		else if (key === '5') exit();
		else dispatch(key);
	}, !isTooSmall);

	const hints: KeyHint[] = [
		['p', isPlaying ? 'pause' : 'play'],
		['←→', 'step'],
		['↑↓', 'speed'],
		...(onBack ? [['Esc', 'back'] as const] : []),
	];
	const outcome = outcomeOf(session);
	const status = `${isPlaying ? 'Playing' : 'Paused'} at ${speed}x, ${position} of ${game.position}.`;
	const news = outcome ? `${outcome.headline} ${outcome.reason}` : wordEvents(session);
	// A compact footer has the seed and no room for the keys, so they take the timeline's place.
	const panelRows = isCompact ? hints.length : 3;
	return (
		<GameLayout
			session={session}
			hue={outcome && hueOf(outcome)}
			side={
				<>
					<StatsPanel
						{...rules.screen.stats(state)}
						height={rows - footerRows - panelRows}
						seed={setup.seed}
					/>
					<Panel title="Replay" height={panelRows} isFocused>
						{isCompact ? (
							<KeyList hints={hints} />
						) : (
							<ProgressBar progress={position / (game.position || 1)} />
						)}
					</Panel>
				</>
			}
			footer={
				<>
					<MessageLine text={`${status} ${news}`} />
					<HintLine
						hints={[...(isCompact ? [] : hints), ['q', 'exit']]}
						aside={isCompact ? `Seed ${setup.seed}` : ''}
					/>
				</>
			}
		/>
	);
}
