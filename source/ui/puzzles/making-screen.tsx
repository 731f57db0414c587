import {Text} from 'ink';
import {useMemo, useState} from 'react';
import type {Theme} from '../../engine/rules.js';
import type {Setup} from '../../engine/setup.js';
import {describeGame} from '../../games/describe.js';
import {backKey} from '../components/keys.js';
import {Page} from '../components/page.js';
import {newGameScreen, useNavigation} from '../navigation.js';
import {useSolver} from '../services.js';

/** Waits while the solver's thread makes a puzzle, and then gives way to it. */
export function MakingScreen({setup, theme}: {readonly setup: Setup; readonly theme: Theme}) {
	const {go} = useNavigation();
	const [failure, setFailure] = useState<string>();
	useSolver(
		useMemo(() => ({kind: 'make', setup, log: ''}) as const, [setup]),
		made => go(newGameScreen(made, theme)),
		setFailure,
	);

	return (
		<Page title={describeGame(setup)} keys={[backKey(() => go({name: 'puzzles'}))]}>
			<Text>{failure ?? 'Making the puzzle…'}</Text>
		</Page>
	);
}
