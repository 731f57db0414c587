import {Box, Text, useApp, useInput, useIsScreenReaderEnabled} from 'ink';
import {useMemo, useState} from 'react';
import type {WindowSize} from '../terminal/window-size.js';
import {WarningLine} from './components/warning-line.js';
import {type Navigation, NavigationContext, type Screen} from './navigation.js';
import {DailyScreen} from './screens/daily-screen.js';
import {GameScreen} from './screens/game-screen.js';
import {GamesScreen} from './screens/games-screen.js';
import {HelpScreen} from './screens/help-screen.js';
import {LoadingScreen} from './screens/loading-screen.js';
import {ReplayScreen} from './screens/replay-screen.js';
import {ReviewScreen} from './screens/review-screen.js';
import {SetupScreen} from './screens/setup-screen.js';
import {StartScreen} from './screens/start-screen.js';
import {type Services, ServicesContext, useServices} from './services.js';
import {smallestWindow, useWindow, WindowContext, windowOf} from './window.js';

function ScreenView({screen}: {readonly screen: Screen}) {
	switch (screen.name) {
		case 'start':
			return <StartScreen {...screen} />;
		case 'setup':
			return <SetupScreen />;
		case 'games':
			return <GamesScreen />;
		case 'daily':
			return <DailyScreen />;
		case 'loading':
			return <LoadingScreen {...screen} />;
		case 'game':
			return <GameScreen {...screen} />;
		case 'help':
			return <HelpScreen {...screen} />;
		case 'review':
			return <ReviewScreen {...screen} />;
		case 'replay':
			return <ReplayScreen {...screen} />;
	}
}

/** A stack of screens, of which the last is in view. */
function Screens({first}: {readonly first: Screen}) {
	const {autosave, settings} = useServices();
	const {isTooSmall} = useWindow();
	const [{stack, visit}, setPlace] = useState({stack: [first], visit: 0});

	return stack.map((screen, depth) => {
		const go = (next: Screen) => setPlace({stack: [next], visit: visit + 1});
		const navigation: Navigation = {
			isActive: depth === stack.length - 1 && !isTooSmall,
			go,
			open: next => setPlace({stack: [...stack, next], visit}),
			back: depth > 0 ? () => setPlace({stack: stack.slice(0, depth), visit}) : undefined,
			reload: () => setPlace({stack, visit: visit + 1}),
			play: (session, theme = settings.of(session.setup.mode).theme, stored) =>
				go({name: 'game', session: autosave.open(session, stored), theme}),
		};
		return (
			<Box key={`${visit} ${depth}`} display={navigation.isActive ? 'flex' : 'none'}>
				<NavigationContext value={navigation}>
					<ScreenView screen={screen} />
				</NavigationContext>
			</Box>
		);
	});
}

type Props = {
	/** A game given here is already open in `services.autosave`. */
	readonly first: Screen;
	readonly services: Services;
	readonly size: WindowSize;
};

/** Sentences need no room, so a screen reader gets the same ones in any window. */
const spokenWindow = {columns: 80, rows: 24};

export function App({first, services, size}: Props) {
	const {exit} = useApp();
	const isSpoken = useIsScreenReaderEnabled();
	const window = useMemo(() => windowOf(isSpoken ? spokenWindow : size), [isSpoken, size]);
	useInput((input, key) => {
		if (input.toLowerCase() === (key.ctrl ? 'c' : 'q')) exit();
	});

	return (
		<ServicesContext value={services}>
			<WindowContext value={window}>
				<Box flexDirection="column">
					<Screens first={first} />
					{window.isTooSmall ? (
						<Box
							width={size.columns}
							height={size.rows}
							alignItems="center"
							justifyContent="center"
						>
							<Text>{`Make the window larger: at least ${smallestWindow.columns}x${smallestWindow.rows}. q exits.`}</Text>
						</Box>
					) : (
						<WarningLine />
					)}
				</Box>
			</WindowContext>
		</ServicesContext>
	);
}
