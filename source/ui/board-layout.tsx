import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import stringWidth from 'string-width';
import {type Theme, themes} from '../engine/rules.js';
import type {Session} from '../engine/session.js';
import type {Mark, Route} from '../engine/view.js';
import {describeDeal} from '../games/describe.js';
import {BoardPane} from './board-pane.js';
import {whyNoPixels} from './board/choose-picture.js';
import {marksOf} from './board/marks.js';
import type {Motion} from './board/motion.js';
import type {Hue} from './colours.js';
import {neighbourOf} from './components/keys.js';
import {useServices} from './services.js';
import {useWindow, WindowContext} from './window.js';

/** `switchTheme` has the start screen remember the new one too, or else gives the reason why not. */
export function useTheme({rules, state, setup}: Session, first: Theme) {
	const {settings} = useServices();
	const window = useWindow();
	const [theme, setTheme] = useState(first);

	function switchTheme(): string | undefined {
		const reason = whyNoPixels(rules.view(state), window);
		if (reason) return reason;
		const next = neighbourOf(themes, theme, 1);
		setTheme(next);
		settings.remember(setup.mode, {theme: next});
		return undefined;
	}

	return {theme, switchTheme};
}

type Props = {
	readonly session: Session;
	readonly theme: Theme;
	readonly motion?: Motion;
	readonly label?: string;
	readonly moreMarks?: readonly Mark[];
	readonly routes?: readonly Route[];
	readonly isBoardFocused?: boolean;
	readonly hue?: Hue;
	/** Without panels, the board has the whole width. */
	readonly side?: ReactNode;
	readonly footer: ReactNode;
};

/** What a game and a replay share: the board, with panels beside it and two lines below. */
export function BoardLayout({
	session,
	moreMarks = [],
	isBoardFocused = false,
	side,
	footer,
	...board
}: Props) {
	const window = useWindow();
	const wide = useMemo(
		() => ({...window, pane: {...window.pane, columns: window.columns}}),
		[window],
	);
	const {rules, setup, state} = session;
	const view = rules.view(state);
	const title = `${rules.title} · ${describeDeal(setup)}`;
	return (
		<Box flexDirection="column" width={window.columns} height={window.rows}>
			{/* A column that wraps looks like a row, but a screen reader gets a line for each part. */}
			<Box flexDirection="column" flexWrap="wrap" height={window.pane.rows}>
				<WindowContext value={side ? window : wide}>
					<BoardPane
						{...board}
						title={stringWidth(title) <= window.pane.columns - 6 ? title : describeDeal(setup)}
						view={view}
						marks={[...marksOf(session, view), ...moreMarks]}
						isFocused={isBoardFocused}
					/>
				</WindowContext>
				{side && (
					<Box
						flexDirection="column"
						justifyContent="center"
						width={window.side.width}
						height={window.side.height}
					>
						{side}
					</Box>
				)}
			</Box>
			{footer}
		</Box>
	);
}
