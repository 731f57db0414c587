import {useIsScreenReaderEnabled} from 'ink';
import type {Theme} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import {useTheme} from '../hooks/use-theme.js';
import {ReplayLayout} from '../replay/replay-layout.js';
import {useReplay} from '../replay/use-replay.js';

type Props = {readonly session: Session; readonly theme: Theme; readonly title?: string};

export function ReplayScreen({session, theme: firstTheme, title = 'Replay'}: Props) {
	const playback = useReplay(session, !useIsScreenReaderEnabled());
	const [theme, switchTheme] = useTheme(session, firstTheme);
	return <ReplayLayout title={title} playback={playback} theme={theme} switchTheme={switchTheme} />;
}
