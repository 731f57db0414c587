import {Box, Text} from 'ink';
import type {Theme} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import type {Ground, Mark} from '../../engine/view.js';
import {groundSubject, pieceSubject} from './subject.js';
import {badgeOf, drawSprite} from './sprites.js';
import {palette} from '../palette.js';

const groundNames: Partial<Record<Ground, string>> = {
	cookie: 'Cookie',
	power: 'Power cookie',
	unvisited: 'Not visited',
	wall: 'Wall',
	door: 'Ghost door',
	exit: 'Exit',
};

const markNames: Record<Mark['kind'], string> = {
	next: 'Ghost next',
	danger: 'Losing step',
	hint: 'Hint',
};

export type LegendEntry = {readonly symbol: string; readonly name: string};

/** Each symbol of a game beside its meaning. */
export function legendOf({rules, state}: Session, theme: Theme): LegendEntry[] {
	const view = rules.view(state);
	const marks = (Object.keys(markNames) as Array<Mark['kind']>).filter(kind =>
		kind === 'hint' ? rules.solver : rules.screen.marks,
	);
	const pieces = new Map([view.player, ...view.ghosts].map(piece => [piece.name, piece]));
	const grounds = Object.entries(groundNames).filter(([ground]) => ground in view.letters);
	return [
		...[...pieces].map(
			([name, piece]) => [drawSprite(theme, 1, pieceSubject(piece)), name] as const,
		),
		...grounds.map(
			([ground, name]) =>
				[drawSprite(theme, 1, groundSubject(view, ground as Ground)), name] as const,
		),
		...marks.map(kind => [[`${badgeOf(kind)} `], markNames[kind]] as const),
	]
		.filter(([[symbol]]) => symbol!.trim() !== '')
		.map(([[symbol], name]) => ({symbol: symbol!, name}));
}

type Props = {readonly entries: readonly LegendEntry[]; readonly direction: 'row' | 'column'};

export function Legend({entries, direction}: Props) {
	const isRow = direction === 'row';
	return (
		<Box
			flexDirection={direction}
			flexWrap="wrap"
			columnGap={2}
			paddingX={isRow ? 1 : 0}
			aria-hidden
		>
			{entries.map(({symbol, name}) => (
				<Text key={name}>{`${isRow ? symbol.trim() : symbol} ${palette.gray.text(name)}`}</Text>
			))}
		</Box>
	);
}
