import {Box, Text, useApp, useInput, useIsScreenReaderEnabled, usePaste} from 'ink';
import {useMemo, useState, useSyncExternalStore} from 'react';
import type {WindowSize} from '../terminal/window-size.js';
import {ActiveContext} from './components/keys.js';
import {DailyScreen} from './daily/daily-screen.js';
import {GameScreen} from './game/game-screen.js';
import {HelpScreen} from './game/help-screen.js';
import {LoadingScreen} from './game/loading-screen.js';
import {DetailsScreen} from './history/details-screen.js';
import {ListScreen} from './history/list-screen.js';
import {type Navigation, NavigationContext, type Screen} from './navigation.js';
import {MakingScreen} from './puzzles/making-screen.js';
import {MapScreen} from './puzzles/map-screen.js';
import {ReplayScreen} from './replay/replay-screen.js';
import {type Services, ServicesContext} from './services.js';
import {SetupScreen} from './start/setup-screen.js';
import {StartScreen} from './start/start-screen.js';
import {WarningLine} from './warning-line.js';
import {smallestWindow, useWindow, WindowContext, windowOf} from './window.js';

function ScreenView({screen}: {readonly screen: Screen}) {
	switch (screen.name) {
		case 'start':
			return <StartScreen {...screen} />;
		case 'setup':
			return <SetupScreen />;
		case 'games':
			return <ListScreen />;
		case 'details':
			return <DetailsScreen {...screen} />;
		case 'daily':
			return <DailyScreen />;
		case 'puzzles':
			return <MapScreen {...screen} />;
		case 'making':
			return <MakingScreen {...screen} />;
		case 'loading':
			return <LoadingScreen {...screen} />;
		case 'game':
			return <GameScreen {...screen} />;
		case 'help':
			return <HelpScreen {...screen} />;
		case 'replay':
			return <ReplayScreen {...screen} />;
	}
}

/** A stack of screens, of which the last is in view. */
function Screens({first}: {readonly first: Screen}) {
	const {isTooSmall} = useWindow();
	// The key is new for each screen, so that one game never inherits another's state.
	const [stack, setStack] = useState([{screen: first, key: 0}]);
	const keyed = (screen: Screen) => ({screen, key: stack.at(-1)!.key + 1});

	return stack.map(({screen, key}, depth) => {
		const isActive = depth === stack.length - 1 && !isTooSmall;
		const navigation: Navigation = {
			go: next => setStack([keyed(next)]),
			open: next => setStack([...stack, keyed(next)]),
			back: depth > 0 ? () => setStack(stack.slice(0, depth)) : undefined,
		};
		return (
			<Box key={key} display={isActive ? 'flex' : 'none'}>
				<NavigationContext value={navigation}>
					<ActiveContext value={isActive}>
						<ScreenView screen={screen} />
					</ActiveContext>
				</NavigationContext>
			</Box>
		);
	});
}

type Props = {
	readonly first: Screen;
	readonly services: Services;
	readonly terminal: WindowSize & {readonly drawsOctants?: boolean};
};

/** Sentences need no room, so a screen reader gets the same ones in any window. */
const spokenWindow = {columns: 80, rows: 24};

export function App({first, services, terminal}: Props) {
	const {exit} = useApp();
	const isSpoken = useIsScreenReaderEnabled();
	const {settings} = services;
	const pixels = useSyncExternalStore(settings.subscribe, () => settings.values.pixels);
	const window = useMemo(
		() =>
			windowOf(
				isSpoken ? spokenWindow : terminal,
				pixels === 'auto' ? terminal.drawsOctants : pixels === 'fine',
			),
		[isSpoken, terminal, pixels],
	);
	useInput((input, key) => {
		if (input.toLowerCase() === (key.ctrl ? 'c' : 'q')) exit();
	});
	// In a window that is too small no screen listens, and Ink would pass a paste on as a key.
	usePaste(() => {});

	return (
		<ServicesContext value={services}>
			<WindowContext value={window}>
				<Box flexDirection="column">
					<Screens first={first} />
					{window.isTooSmall ? (
						<Box
							width={terminal.columns}
							height={terminal.rows}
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
