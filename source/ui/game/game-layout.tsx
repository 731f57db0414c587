import {Box} from 'ink';
import type {ReactNode} from 'react';
import {stepFrom} from '../../engine/board.js';
import {steering} from '../../engine/commands.js';
import {hintedStep} from '../../engine/hints.js';
import type {Theme} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import type {Mark, View} from '../../engine/view.js';
import {describeBoard} from '../../games/setup.js';
import stringWidth from 'string-width';
import {BoardPane} from '../board-pane.js';
import type {Tick} from './game-state.js';
import type {Hue} from '../palette.js';
import {useWindow} from '../window.js';

function marksOf({rules, state, plan}: Session, {board, player, ghosts}: View): Mark[] {
	const step = hintedStep(plan);
	const cell = step && stepFrom(board, player.cell, steering[step]!);
	// A ghost hides the player whom it has caught, so the spot is marked.
	const isCaught = ghosts.some(ghost => ghost.cell === player.cell && ghost.mood === 'hunting');
	return [
		...(isCaught ? [{cell: player.cell, kind: 'danger'} as const] : []),
		...(rules.screen.marks?.(state) ?? []),
		...(cell === undefined ? [] : [{cell, kind: 'hint'} as const]),
	];
}

type Props = {
	readonly session: Session;
	readonly theme: Theme;
	readonly tick?: Tick;
	readonly isBoardFocused?: boolean;
	readonly hue?: Hue;
	readonly side: ReactNode;
	readonly footer: ReactNode;
};

/** The board, with panels beside it and two lines below. */
export function GameLayout({session, theme, isBoardFocused = false, hue, side, footer}: Props) {
	const window = useWindow();
	const {rules, setup, state} = session;
	const view = rules.view(state);
	const title = `${rules.title} · ${describeBoard(setup)}`;
	const width = window.columns - window.side.width;
	const height = window.side.height;
	return (
		<Box flexDirection="column" width={window.columns} height={window.rows}>
			{/* A column that wraps looks like a row, but a screen reader gets a line for each part. */}
			<Box flexDirection="column" flexWrap="wrap" height={height}>
				<BoardPane
					title={stringWidth(title) <= width - 6 ? title : describeBoard(setup)}
					view={view}
					marks={marksOf(session, view)}
					theme={theme}
					width={width}
					height={height}
					isFocused={isBoardFocused}
					hue={hue}
				/>
				<Box
					flexDirection="column"
					justifyContent="center"
					width={window.side.width}
					height={height}
				>
					{side}
				</Box>
			</Box>
			{footer}
		</Box>
	);
}
