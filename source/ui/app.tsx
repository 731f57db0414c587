import {Box, Text, useApp, useIsScreenReaderEnabled} from 'ink';
import {useMemo, useState} from 'react';
import type {Session} from '../engine/session.js';
import {newGame} from '../games/setup.js';
import type {WindowSize} from '../terminal/painter.js';
import {useKeys} from './hooks/use-keys.js';
import {type Host, HostContext} from './host.js';
import {WarningLine} from './parts/warning-line.js';
import {GameScreen} from './screens/game-screen.js';
import {ReplayScreen} from './screens/replay-screen.js';
import {ScoresScreen} from './screens/scores-screen.js';
import {StartScreen} from './screens/start-screen.js';
import {smallestWindow, WindowContext, windowOf} from './window.js';

export type Screen =
	| {readonly name: 'start' | 'scores'}
	| {readonly name: 'game' | 'replay'; readonly session: Session};

type Props = {
	/** A game given here is already open in the host's autosave. */
	readonly first: Screen;
	readonly host: Host;
	readonly size: WindowSize;
};

/** Sentences need no room, so a screen reader gets the same ones in any window. */
const spokenWindow = {columns: 80, rows: 24};

function Screens({first, host}: Omit<Props, 'size'>) {
	const {exit} = useApp();
	const [{screen, visit}, setPlace] = useState({screen: first, visit: 0});
	const go = (next: Screen) => setPlace({screen: next, visit: visit + 1});

	function play(session: Session, file?: string) {
		host.autosave.open(session, file);
		go({name: 'game', session});
	}

	switch (screen.name) {
		case 'start':
			return <StartScreen onPlay={play} onScores={() => go({name: 'scores'})} />;
		case 'scores':
			return <ScoresScreen onPlay={play} onBack={() => go({name: 'start'})} />;
		case 'replay':
			return <ReplayScreen game={screen.session} />;
		case 'game': {
			const {setup} = screen.session;
			const departures = {
				exit: () => exit(),
				restart: () => play(newGame(setup)),
				playAgain: () => play(newGame({...setup, seed: host.randomSeed()})),
				newGame: () => go({name: 'start'}),
			};
			return <GameScreen key={visit} start={screen.session} onLeave={way => departures[way]()} />;
		}
	}
}

export function App({first, host, size}: Props) {
	const {exit} = useApp();
	const isSpoken = useIsScreenReaderEnabled();
	const window = useMemo(() => windowOf(isSpoken ? spokenWindow : size), [isSpoken, size]);
	useKeys(key => {
		if (key === 'q' || key === 'ctrl+c') exit();
	}, true);

	return (
		<HostContext value={host}>
			<WindowContext value={window}>
				<Box flexDirection="column" display={window.isTooSmall ? 'none' : 'flex'}>
					<Screens first={first} host={host} />
					<WarningLine />
				</Box>
				{window.isTooSmall && (
					<Box width={size.columns} height={size.rows} alignItems="center" justifyContent="center">
						<Text>{`Make the window larger: at least ${smallestWindow.columns}x${smallestWindow.rows}. q exits.`}</Text>
					</Box>
				)}
			</WindowContext>
		</HostContext>
	);
}
