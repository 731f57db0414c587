import {Box, Text, useApp, useIsScreenReaderEnabled} from 'ink';
import {useMemo, useState} from 'react';
import type {Session} from '../engine/session.js';
import {newGame} from '../games/setup.js';
import type {WindowSize} from '../terminal/window-size.js';
import {useKeys} from './hooks/use-keys.js';
import {type Services, ServicesContext} from './services.js';
import {WarningLine} from './components/warning-line.js';
import {GameScreen} from './screens/game-screen.js';
import {ReplayScreen} from './screens/replay-screen.js';
import {ScoresScreen} from './screens/scores-screen.js';
import {StartScreen} from './screens/start-screen.js';
import {smallestWindow, WindowContext, windowOf} from './window.js';

export type Screen =
	| {readonly name: 'start' | 'scores'}
	| {readonly name: 'game' | 'replay'; readonly session: Session};

type Props = {
	/** A game given here is already open in `services.autosave`. */
	readonly first: Screen;
	readonly services: Services;
	readonly size: WindowSize;
};

/** Sentences need no room, so a screen reader gets the same ones in any window. */
const spokenWindow = {columns: 80, rows: 24};

function Screens({first, services}: Omit<Props, 'size'>) {
	const {exit} = useApp();
	const [{screen, visit}, setPlace] = useState({screen: first, visit: 0});
	const go = (next: Screen) => setPlace({screen: next, visit: visit + 1});

	function play(session: Session, file?: string) {
		services.autosave.open(session, file);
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
				playAgain: () => play(newGame({...setup, seed: services.randomSeed()})),
				newGame: () => go({name: 'start'}),
			};
			return <GameScreen key={visit} start={screen.session} onLeave={way => departures[way]()} />;
		}
	}
}

export function App({first, services, size}: Props) {
	const {exit} = useApp();
	const isSpoken = useIsScreenReaderEnabled();
	const window = useMemo(() => windowOf(isSpoken ? spokenWindow : size), [isSpoken, size]);
	useKeys(key => {
		if (key === 'q' || key === 'ctrl+c') exit();
	}, true);

	return (
		<ServicesContext value={services}>
			<WindowContext value={window}>
				<Box flexDirection="column" display={window.isTooSmall ? 'none' : 'flex'}>
					<Screens first={first} services={services} />
					<WarningLine />
				</Box>
				{window.isTooSmall && (
					<Box width={size.columns} height={size.rows} alignItems="center" justifyContent="center">
						<Text>{`Make the window larger: at least ${smallestWindow.columns}x${smallestWindow.rows}. q exits.`}</Text>
					</Box>
				)}
			</WindowContext>
		</ServicesContext>
	);
}
