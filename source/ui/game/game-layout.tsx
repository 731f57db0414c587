import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import type {Theme} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import type {Mark} from '../../engine/view.js';
import {describeDeal} from '../../games/describe.js';
import {BoardPane} from '../board-pane.js';
import {marksOf} from '../board/marks.js';
import type {Motion} from '../board/use-moment.js';
import type {Hue} from '../colours.js';
import {useWindow} from '../window.js';
import type {Tick} from './game-state.js';

type Props = {
	readonly session: Session;
	readonly theme: Theme;
	readonly tick?: Tick;
	/** How many times faster than life the tick is shown. */
	readonly speed?: number;
	readonly label?: string;
	readonly moreMarks?: readonly Mark[];
	readonly isBoardFocused?: boolean;
	readonly hue?: Hue;
	readonly side: ReactNode;
	readonly footer: ReactNode;
};

function motionOf({session: {rules, state}, tick, speed = 1}: Props): Motion | undefined {
	const {clock} = rules;
	// A new round puts the pieces back, and they don't run there.
	if (!clock || !tick || clock.waits(state)) return undefined;
	return {
		from: rules.view(tick.from),
		to: rules.view(state),
		at: tick.at,
		moveTime: clock.moveTime(state) / speed,
		period: clock.period(state) / speed,
	};
}

/** The board, with panels beside it and two lines below. */
export function GameLayout(props: Props) {
	const {session, theme, label, moreMarks = [], isBoardFocused = false, hue, side, footer} = props;
	const window = useWindow();
	const {rules, setup, state} = session;
	const view = rules.view(state);
	const title = `${rules.title} · ${describeDeal(setup)}`;
	return (
		<Box flexDirection="column" width={window.columns} height={window.rows}>
			{/* A column that wraps looks like a row, but a screen reader gets a line for each part. */}
			<Box flexDirection="column" flexWrap="wrap" height={window.pane.rows}>
				<BoardPane
					title={stringWidth(title) <= window.pane.columns - 6 ? title : describeDeal(setup)}
					view={view}
					marks={[...marksOf(session, view), ...moreMarks]}
					motion={motionOf(props)}
					label={label}
					theme={theme}
					isFocused={isBoardFocused}
					hue={hue}
				/>
				<Box
					flexDirection="column"
					justifyContent="center"
					width={window.side.width}
					height={window.side.height}
				>
					{side}
				</Box>
			</Box>
			{footer}
		</Box>
	);
}
