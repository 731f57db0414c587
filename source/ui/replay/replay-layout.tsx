import {Box, Text} from 'ink';
import {useState} from 'react';
import wrapAnsi from 'wrap-ansi';
import type {Theme} from '../../engine/rules.js';
import {outcomeOf} from '../../engine/session.js';
import type {Mark} from '../../engine/view.js';
import type {CostlyMove} from '../../solver/review.js';
import {invalidKey, type KeyHint, KeyHints, KeyList} from '../components/key-hints.js';
import {MessageLine} from '../components/message-line.js';
import {Panel} from '../components/panel.js';
import {GameLayout} from '../game/game-layout.js';
import {sentences, wordEvents} from '../game/message.js';
import {type KeyTable, useKeys} from '../hooks/use-keys.js';
import type {SwitchTheme} from '../hooks/use-theme.js';
import {useNavigation} from '../navigation.js';
import {hueOf} from '../colours.js';
import {StatsPanel} from '../stats-panel.js';
import {useWindow} from '../window.js';
import {lengthOf} from './reducer.js';
import {Timeline} from './timeline.js';
import type {Playback} from './use-replay.js';

type Props = {
	readonly title: string;
	readonly playback: Playback;
	readonly theme: Theme;
	readonly switchTheme: SwitchTheme;
	/** Keys beyond those of every replay, and their hints for the panel. */
	readonly keys?: KeyTable;
	readonly hints?: readonly KeyHint[];
	/** It takes the place of the game's own news. */
	readonly message?: string;
	readonly costly?: readonly CostlyMove[];
	readonly marks?: readonly Mark[];
};

/** What a replay and a review share: the board, the timeline, and the keys that move on it. */
export function ReplayLayout(props: Props) {
	const {
		title,
		playback,
		theme,
		switchTheme,
		keys,
		hints = [],
		message,
		costly = [],
		marks,
	} = props;
	const {side, isCompact, columns} = useWindow();
	const {back} = useNavigation();
	const {session, tick, speed} = playback;
	const {rules, state, setup, position, par} = session;

	const moving: KeyHint[] = [
		['p', tick ? 'pause' : 'play'],
		['←→', 'step'],
		['↑↓', 'speed'],
	];
	const leaving: KeyHint[] = [...(back ? [['Esc', 'back'] as const] : []), ['q', 'exit']];
	// A compact window lists every key in the panel, which frees a line for a long message.
	const listed = isCompact ? [...hints, ...moving, leaving[0]!] : hints;

	const [answer, setAnswer] = useState<string>();
	const allKeys: KeyTable = {...playback.keys, b: () => switchTheme(setAnswer), ...keys};
	useKeys(key => {
		const known = [...hints, ...moving, ...leaving].map(([name]) => name);
		setAnswer(allKeys[key] ? undefined : invalidKey(known));
		allKeys[key]?.();
	});

	const outcome = outcomeOf(session);
	const status = `${tick ? 'Playing' : 'Paused'} at ${speed}x, ${position} of ${lengthOf(session)}.`;
	const news = outcome ? `${outcome.headline} ${outcome.reason}` : wordEvents(session);
	const text = answer ?? message ?? sentences(status, news);
	const panelRows = 1 + listed.length + side.frameRows;
	const {figures, progress} = rules.screen.stats(state);
	return (
		<GameLayout
			session={session}
			theme={theme}
			tick={tick}
			speed={speed}
			moreMarks={marks}
			hue={outcome && hueOf(outcome)}
			side={
				<>
					<StatsPanel
						figures={figures}
						goal={par ? ['Par', par] : undefined}
						progress={progress}
						height={side.height - panelRows}
						seed={setup.seed}
					/>
					<Panel title={title} height={panelRows} isFocused>
						<Timeline
							position={position}
							length={lengthOf(session)}
							costly={costly}
							width={side.lineWidth}
						/>
						<KeyList hints={listed} />
					</Panel>
				</>
			}
			footer={
				isCompact ? (
					<Box width={columns} height={2} paddingLeft={1} overflowY="hidden">
						<Text bold>{wrapAnsi(text, columns - 1)}</Text>
					</Box>
				) : (
					<>
						<MessageLine text={text} />
						<KeyHints hints={[...moving, ...leaving, ['b', 'theme']]} />
					</>
				)
			}
		/>
	);
}
