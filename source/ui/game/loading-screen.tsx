import {useApp} from 'ink';
import {useEffect, useEffectEvent, useState} from 'react';
import type {Theme} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import {describeGame} from '../../games/describe.js';
import type {StoredGame} from '../../storage/library.js';
import {loadLongGame} from '../../storage/load-game.js';
import {backKey} from '../components/keys.js';
import {Page} from '../components/page.js';
import {ProgressBar} from '../components/progress-bar.js';
import {storedGameScreen, useNavigation} from '../navigation.js';

type Props = {readonly stored: StoredGame; readonly theme: Theme};

/** Plays a long game through, and then gives way to it. */
export function LoadingScreen({stored, theme}: Props) {
	const {exit} = useApp();
	const {back, go} = useNavigation();
	const [percent, setPercent] = useState(0);
	const onLoaded = useEffectEvent((session: Session) =>
		go(storedGameScreen(session, stored, theme)),
	);

	useEffect(() => {
		const leaving = new AbortController();
		const {signal} = leaving;
		const onProgress = (progress: number) => setPercent(Math.floor(progress * 100));
		loadLongGame(stored.record, {signal, onProgress}).then(
			onLoaded,
			(error: Error) => signal.aborted || exit(error),
		);
		return () => leaving.abort();
	}, [stored, exit]);

	return (
		<Page
			title={describeGame(stored.record.setup)}
			keys={[backKey(back ?? (() => go({name: 'start'})))]}
			note={[`Opening: ${percent}%`]}
		>
			<ProgressBar progress={percent / 100} width={30} />
		</Page>
	);
}
