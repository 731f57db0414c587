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
export function useLegend({rules, state}: Session, theme: Theme): LegendEntry[] {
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

export const legendEntryWidth = 18;
export const legendEntryRows = (entries: readonly LegendEntry[]) => Math.sign(entries.length);
export const legendRows = (entries: readonly LegendEntry[]) => entries.length;

export function Legend({
	entries,
	width,
}: {
	readonly entries: readonly LegendEntry[];
	readonly width: number;
}) {
	return (
		<Box flexWrap="wrap" width={width} aria-hidden>
			{entries.map(({symbol, name}) => (
				<Box key={name} width={legendEntryWidth}>
					<Text>{`${symbol} ${palette.gray.text(name)}`}</Text>
				</Box>
			))}
		</Box>
	);
}
